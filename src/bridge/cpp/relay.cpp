#include "lianliankan/relay.h"

#include "lianliankan/src/bridge/hub.cxx.h"

Relay& Relay::instance()
{
    // Never destroyed, because a worker may finish while the program exits.
    static auto* const relay = new Relay;
    return *relay;
}

Relay::Relay()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(wake);
}

void Relay::announce()
{
    // A signal handler may send a command of its own. Its change is announced after this one.
    m_outdated = true;
    if (std::exchange(m_announcing, true))
        return;
    while (std::exchange(m_outdated, false))
        Q_EMIT changed();
    m_announcing = false;
}

void Relay::wakeAfter(int ms)
{
    if (ms < 0)
        m_timer.stop();
    else
        m_timer.start(ms);
}

void announceChange()
{
    Relay::instance().announce();
}

void wakeAfter(int ms)
{
    Relay::instance().wakeAfter(ms);
}

void wakeSoon()
{
    QMetaObject::invokeMethod(&Relay::instance(), [] { wake(); }, Qt::QueuedConnection);
}
