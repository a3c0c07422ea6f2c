// The build sees this header under two paths, which `#pragma once` takes for two files.
#ifndef LIANLIANKAN_DISPATCHER_H
#define LIANLIANKAN_DISPATCHER_H

#include <QtCore/QAbstractListModel>
#include <QtCore/QTimer>

#include "rust/cxx.h"

// Calls from Qt into Rust: it delivers events to each living QObject, and wakes the session when its timer fires.
class Dispatcher : public QTimer {
    Q_OBJECT

public:
    static Dispatcher& instance();

Q_SIGNALS:
    void published();
};

template <typename Follower> void follow(Follower& follower, rust::Fn<void(Follower&)> deliver)
{
    QObject::connect(&Dispatcher::instance(), &Dispatcher::published, &follower, [=, &follower] { deliver(follower); });
}

void callFollowers();
// Sets the wake-up callback. Call this on the UI thread before the other wake functions.
void onWake(rust::Fn<void()> wake);
// Schedules a wake-up. A negative time cancels it.
void wakeAfter(int ms);
// Asks for a wake-up at once. Any thread may call this.
void wakeSoon();

#endif
