#include "quick_test.h"

#include <QtCore/QMimeData>
#include <QtGui/QDropEvent>
#include <QtGui/QGuiApplication>
#include <QtGui/QPixmap>
#include <QtGui/QScreen>
#include <QtGui/QWindow>
#include <QtQuickTest/quicktest.h>
#include <QtTest/qtestmouse.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include "../../src/ui/cpp/platform.h"
#include "pseudo_locale.h"

namespace {

std::atomic<int> warnings = 0;
QtMessageHandler printMessage = nullptr;

void countWarning(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type == QtWarningMsg || type == QtCriticalMsg)
        ++warnings;
    printMessage(type, context, message);
}

} // namespace

void QuickTestSetup::qmlEngineAvailable(QQmlEngine* engine)
{
    prepareEngine(*engine);
    retranslateInTests(*engine);
}

int runQuickTests(const QStringList& arguments)
{
    QByteArrayList bytes;
    for (const QString& argument : arguments)
        bytes.append(argument.toLocal8Bit());
    std::vector<char*> argv;
    for (QByteArray& argument : bytes)
        argv.push_back(argument.data());
    QuickTestSetup setup;
    return quick_test_main_with_setup(int(argv.size()), argv.data(), "window", nullptr, &setup);
}

int warningCount()
{
    // Qt Test installs its own handler as it starts, so this one goes in front when first asked.
    if (const QtMessageHandler previous = qInstallMessageHandler(countWarning); previous != countWarning)
        printMessage = previous;
    return warnings;
}

void dropOnWindow(const QUrl& file)
{
    QMimeData data;
    data.setUrls({file});
    QWindow* window = QGuiApplication::focusWindow();
    const QPoint middle(window->width() / 2, window->height() / 2);
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(window, &enter);
    QCoreApplication::sendEvent(window, &drop);
}

void clickWindow(const QVariantList& places, int gapMs)
{
    QWindow* window = QGuiApplication::focusWindow();
    // Qt Test keeps clicks apart by moving its own clock on after each release, so the times are set here. They
    // lie far ahead, because the clicks of QML's TestCase may go by another clock.
    int pressedAt = std::max(QTest::lastMouseTimestamp, 100'000'000) + 1000;
    for (const QVariant& place : places) {
        QTest::lastMouseTimestamp = pressedAt;
        QTest::mouseClick(window, Qt::LeftButton, Qt::NoModifier, place.toPointF().toPoint());
        QCoreApplication::processEvents();
        pressedAt += gapMs;
    }
    QTest::lastMouseTimestamp += 1000;
}

void captureWindow(const QString& file)
{
    const QWindow* window = QGuiApplication::focusWindow();
    window->screen()->grabWindow(window->winId()).save(file);
}
