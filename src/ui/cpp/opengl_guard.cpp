#include "lianliankan/opengl_guard.h"

#include <QtCore/QFile>
#include <QtGui/QGuiApplication>
#include <QtGui/QOpenGLContext>
#include <QtQuick/QQuickWindow>

#include <atomic>
#include <csignal>
#include <cstring>
#include <iterator>
#include <vector>

#include <unistd.h>

namespace {

// SIGALRM ends the wait for a driver that hangs.
constexpr int failureSignals[] = {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
constexpr unsigned secondsToLoad = 10;

// A signal handler must not allocate, so all that the restart needs is made beforehand, and never freed.
struct Restart {
    char* program;
    std::vector<char*> arguments;
    // The first variable of `environment` hides the system's EGL drivers, and Drivers::Kept skips it.
    std::vector<char*> environment;
    sigset_t signalMask;
};

std::atomic<Restart*> restart = nullptr;
std::atomic<bool> isLoadingDriver = false;
struct sigaction usualActions[std::size(failureSignals)];

Restart* describeRestart()
{
    // Running /proc/self/exe itself would rename the process to "exe".
    char* const program = realpath("/proc/self/exe", nullptr);
    QFile commandLine("/proc/self/cmdline");
    if (!program || !commandLine.open(QIODevice::ReadOnly))
        return nullptr;
    auto* const description = new Restart{program, {}, {}, {}};
    for (const QByteArray& argument : commandLine.readAll().chopped(1).split('\0'))
        description->arguments.push_back(strdup(argument.constData()));
    description->arguments.push_back(nullptr);
    description->environment.push_back(strdup("__EGL_VENDOR_LIBRARY_FILENAMES="));
    for (char** variable = environ; *variable; ++variable) {
        const QByteArrayView text(*variable);
        if (!text.startsWith("QT_QUICK_BACKEND=") && !text.startsWith("__EGL_VENDOR_LIBRARY_FILENAMES="))
            description->environment.push_back(strdup(*variable));
    }
    description->environment.push_back(strdup("QT_QUICK_BACKEND=software"));
    description->environment.push_back(nullptr);
    pthread_sigmask(SIG_SETMASK, nullptr, &description->signalMask);
    return description;
}

// On Wayland Qt 6.4 loads the EGL driver even for the software renderer, and draws no title bar without it. So the
// drivers are hidden only after a crash.
enum class Drivers { Kept, Hidden };

void restartWith(Drivers drivers)
{
    const Restart* const description = restart;
    if (!description)
        return;
    static constexpr char notice[] = "lianliankan: OpenGL does not work here, so the software renderer draws the game\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, notice, sizeof notice - 1);
    // The new program would inherit the alarm, and the signals that are blocked on this thread.
    alarm(0);
    pthread_sigmask(SIG_SETMASK, &description->signalMask, nullptr);
    execve(description->program, description->arguments.data(), description->environment.data() + (drivers == Drivers::Kept));
}

void onFailure(int number)
{
    restartIfGuarded();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

// Some drivers give up by ending the process.
void onExit()
{
    if (isLoadingDriver)
        restartIfGuarded();
}

} // namespace

void beginOpenGlGuard()
{
    restart = describeRestart();
    if (!restart)
        return;
    struct sigaction action = {};
    action.sa_handler = onFailure;
    action.sa_flags = SA_ONSTACK;
    for (std::size_t index = 0; index < std::size(failureSignals); ++index)
        sigaction(failureSignals[index], &action, &usualActions[index]);
}

void requireOpenGl()
{
    // Nothing is checked if QSG_RHI_BACKEND asks for another API, such as Vulkan.
    if (!restart || QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL)
        return;
    std::atexit(onExit);
    isLoadingDriver = true;
    alarm(secondsToLoad);
    QOpenGLContext context;
    // Qt Quick draws with shaders, which came with version 2.
    if (!context.create() || context.format().majorVersion() < 2)
        restartWith(Drivers::Kept);
    alarm(0);
    isLoadingDriver = false;
}

void restartIfGuarded()
{
    restartWith(Drivers::Hidden);
}

void endOpenGlGuardAtFirstFrame()
{
    for (QWindow* window : QGuiApplication::topLevelWindows()) {
        if (auto* const quickWindow = qobject_cast<QQuickWindow*>(window); quickWindow && restart)
            QObject::connect(quickWindow, &QQuickWindow::frameSwapped, qApp, endOpenGlGuard, Qt::SingleShotConnection);
    }
}

void endOpenGlGuard()
{
    if (!restart.exchange(nullptr))
        return;
    for (std::size_t index = 0; index < std::size(failureSignals); ++index)
        sigaction(failureSignals[index], &usualActions[index], nullptr);
}
