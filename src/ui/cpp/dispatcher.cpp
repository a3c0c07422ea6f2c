#include "lianliankan/dispatcher.h"

namespace {

rust::Fn<void()> wakeSession;

} // namespace

Dispatcher& Dispatcher::instance()
{
    // The dispatcher is never destroyed, because a worker may finish while the program exits.
    static auto* const dispatcher = [] {
        auto* timer = new Dispatcher;
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
        timer->callOnTimeout([] { wakeSession(); });
        return timer;
    }();
    return *dispatcher;
}

void callFollowers()
{
    Q_EMIT Dispatcher::instance().published();
}

void onWake(rust::Fn<void()> wake)
{
    wakeSession = wake;
    Dispatcher::instance();
}

void wakeAfter(int ms)
{
    if (ms < 0)
        Dispatcher::instance().stop();
    else
        Dispatcher::instance().start(ms);
}

void wakeSoon()
{
    QMetaObject::invokeMethod(&Dispatcher::instance(), [] { wakeSession(); }, Qt::QueuedConnection);
}
