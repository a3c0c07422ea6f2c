#include "lianliankan/platform.h"

#include <QtCore/QPluginLoader>
#include <QtGui/QClipboard>
#include <QtGui/QFont>
#include <QtGui/QGuiApplication>
#include <QtGui/QIcon>
#include <QtGui/QImageReader>
#include <QtGui/QPixmap>
#include <QtQuick/QQuickWindow>

#include <malloc.h>

#include "lianliankan/art.h"
#include "lianliankan/click_filter.h"
#include "lianliankan/language.h"

void useSoftwareRenderer()
{
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

void delayJit()
{
    // Qt compiles a function to machine code at its third call, which costs a start more time than it saves.
    if (!qEnvironmentVariableIsSet("QV4_JIT_CALL_THRESHOLD"))
        qputenv("QV4_JIT_CALL_THRESHOLD", "300");
}

void prepareApplication()
{
    // The limit is in MiB. Qt's default is too low for a 16-bit photo or an 8K screen. The import counts pixels itself.
    QImageReader::setAllocationLimit(1024);
#ifdef __GLIBC__
    // By default malloc raises this threshold to 32 MiB, and then keeps the memory of pictures that have been freed.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    // On OpenGL Qt would draw text its own way, which is blurred when small and ignores the desktop's font settings.
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    QGuiApplication::setDesktopFileName(QStringLiteral("org.lianliankan.Lianliankan"));
    filterClicks();
}

void prepareEngine(QQmlEngine& engine)
{
    retranslateWith(engine);
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    engine.addImageProvider(QStringLiteral("art"), newArtProvider());
}

bool setWindowIcon()
{
    QGuiApplication::setWindowIcon(QPixmap::fromImage(applicationIcon()));
    // The icon may have come from the cache, so the plugin is looked for too, which does not load it.
    return !QGuiApplication::windowIcon().isNull() && !QPluginLoader("imageformats/qsvg").fileName().isEmpty();
}

double themeFontPoints()
{
    return QGuiApplication::font().pointSizeF();
}

bool isScaledByFontDpi()
{
    // On X11, GNOME turns its text scale into the fonts' resolution, by which Qt then scales the whole window.
    return QGuiApplication::platformName() == "xcb" && qApp->devicePixelRatio() > 1;
}

std::uint32_t x11Window()
{
    const QWindow* window = QGuiApplication::focusWindow();
    return window && QGuiApplication::platformName() == "xcb" ? window->winId() : 0;
}

void quitSoon()
{
    QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
}

void copyToClipboard(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

QString clipboardText()
{
    return QGuiApplication::clipboard()->text();
}
