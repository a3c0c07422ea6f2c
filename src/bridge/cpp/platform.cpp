#include "lianliankan/platform.h"

#include <QtCore/QDir>
#include <QtCore/QLibraryInfo>
#include <QtCore/QPluginLoader>
#include <QtCore/QPointer>
#include <QtCore/QTranslator>
#include <QtGui/QClipboard>
#include <QtGui/QFontInfo>
#include <QtGui/QGuiApplication>
#include <QtGui/QIcon>
#include <QtGui/QPixmap>
#include <QtQuick/QQuickWindow>

#include <cstdio>
#include <cstdlib>

#include "lianliankan/art.h"
#include "lianliankan/relay.h"

namespace {

QPointer<QQmlEngine> currentEngine;

void exitOnFatalMessage(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    static QString cause;
    if (type != QtDebugMsg && cause.isEmpty())
        cause = message.simplified();
    if (type == QtFatalMsg) {
        std::fprintf(stderr, "lianliankan: cannot open a window: %s\n", qUtf8Printable(cause));
        std::_Exit(EXIT_FAILURE);
    }
}

} // namespace

void exitPolitelyWithoutDisplay()
{
    qInstallMessageHandler(exitOnFatalMessage);
}

void useSoftwareRenderer()
{
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

void prepareApplication()
{
    qInstallMessageHandler(nullptr);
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

bool hasDesktopTheme()
{
    for (const QString& folder : QCoreApplication::libraryPaths()) {
        for (const QFileInfo& plugin : QDir(folder + "/platformthemes").entryInfoList(QDir::Files)) {
            if (QPluginLoader(plugin.filePath()).isLoaded())
                return true;
        }
    }
    return false;
}

bool systemSpeaksChinese()
{
    return QLocale(QLocale::system().uiLanguages().value(0)).language() == QLocale::Chinese;
}

void speakChinese(bool chinese)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (chinese) {
        // Qt's own catalogues hold the buttons of the desktop's file dialogs.
        const QString qt = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
        for (const QString& file : {qt + "/qtbase_zh_CN", QStringLiteral(":/zh_CN")}) {
            auto* translator = new QTranslator(qApp);
            if (translator->load(file))
                QCoreApplication::installTranslator(translator);
        }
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
