#include "lianliankan/platform.h"

#include <QtGui/QClipboard>
#include <QtGui/QGuiApplication>
#include <QtGui/QIcon>
#include <QtGui/QImageReader>
#include <QtGui/QPixmap>
#include <QtQuick/QQuickWindow>

#include "lianliankan/art.h"
#include "lianliankan/language.h"

void useSoftwareRenderer()
{
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

void prepareApplication()
{
    QGuiApplication::setDesktopFileName(QStringLiteral("org.lianliankan.Lianliankan"));
    QGuiApplication::setWindowIcon(QPixmap::fromImage(applicationIcon()));
}

void prepareEngine(QQmlEngine& engine)
{
    retranslateWith(engine);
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

void copyToClipboard(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}
