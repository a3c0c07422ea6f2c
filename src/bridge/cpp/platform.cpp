#include "lianliankan/platform.h"

#include <QtCore/QPointer>
#include <QtCore/QTranslator>
#include <QtGui/QClipboard>
#include <QtGui/QFontDatabase>
#include <QtGui/QFontInfo>
#include <QtGui/QGuiApplication>
#include <QtGui/QIcon>
#include <QtGui/QImageReader>
#include <QtGui/QPixmap>
#include <QtQuick/QQuickWindow>

#include "lianliankan/art.h"
#include "lianliankan/relay.h"

namespace {

QPointer<QQmlEngine> currentEngine;

} // namespace

void useSoftwareRenderer()
{
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

void prepareApplication()
{
    // The relay must be born on this thread, before any worker can reach for it.
    Relay::instance();

    QGuiApplication::setDesktopFileName(QStringLiteral("org.lianliankan.Lianliankan"));
    QGuiApplication::setWindowIcon(QPixmap::fromImage(applicationIcon()));

    // Otherwise Chinese text may get Japanese letter forms.
    QFont font = QGuiApplication::font();
    font.setFamilies({QFontInfo(font).family(), QStringLiteral("Noto Sans CJK SC")});
    QGuiApplication::setFont(font);
}

void prepareEngine(QQmlEngine& engine)
{
    currentEngine = &engine;
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    engine.addImageProvider(QStringLiteral("art"), newArtProvider());
}

bool canDrawArt()
{
    // Asking for the formats would load every image plugin.
    return !QGuiApplication::windowIcon().isNull();
}

std::uint32_t x11Window()
{
    const QWindow* window = QGuiApplication::focusWindow();
    return window && QGuiApplication::platformName() == "xcb" ? window->winId() : 0;
}

bool readsPictureFormat(rust::Str format)
{
    return QImageReader::supportedImageFormats().contains(QByteArray(format.data(), format.size()));
}

bool hasChineseFont()
{
    return !QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty();
}

bool systemSpeaksChinese()
{
    return QLocale(QLocale::system().uiLanguages().value(0)).language() == QLocale::Chinese;
}

void speakChinese(bool chinese)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (chinese) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(QStringLiteral(":/zh_CN")))
            QCoreApplication::installTranslator(translator);
    }
    if (currentEngine)
        currentEngine->retranslate();
}

QString translateText(rust::Str context, rust::Str text)
{
    return QCoreApplication::translate(std::string(context).c_str(), std::string(text).c_str());
}

void copyToClipboard(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}
