// The build sees this header under two paths, which `#pragma once` takes for two files.
#ifndef LIANLIANKAN_RELAY_H
#define LIANLIANKAN_RELAY_H

#include <QtCore/QObject>
#include <QtCore/QTimer>

// Tells the QObjects when the session has changed, and the session when time is up or a worker is done.
class Relay : public QObject {
    Q_OBJECT

public:
    static Relay& instance();

    void announce();
    void wakeAfter(int ms);

Q_SIGNALS:
    void changed();

private:
    Relay();

    QTimer m_timer;
    bool m_announcing = false;
    bool m_outdated = false;
};

template <typename Follower> void follow(Follower& follower)
{
    QObject::connect(&Relay::instance(), &Relay::changed, &follower, &Follower::refresh);
}

void announceChange();
// A negative time cancels the wake-up.
void wakeAfter(int ms);
// May be called on any thread.
void wakeSoon();

#endif
