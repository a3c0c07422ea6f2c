// This header has an include guard, because the build sees it under two paths, which `#pragma once` takes for two
// files.
#ifndef LIANLIANKAN_DISPATCHER_H
#define LIANLIANKAN_DISPATCHER_H

#include <QtCore/QAbstractListModel>
#include <QtCore/QTimer>

#include "rust/cxx.h"

// The Dispatcher lets Qt call Rust. Its signal delivers the session's events to each living bridge, and its timer wakes
// the session.
class Dispatcher : public QTimer {
    Q_OBJECT

public:
    static Dispatcher& instance();

Q_SIGNALS:
    void published();
};

// follow makes each later callFollowers call `deliver` with `follower`, for as long as that QObject lives.
template <typename Follower> void follow(Follower& follower, rust::Fn<void(Follower&)> deliver)
{
    QObject::connect(&Dispatcher::instance(), &Dispatcher::published, &follower, [=, &follower] { deliver(follower); });
}

void callFollowers();
// onWake sets the function that wakes the session. Call it on the UI thread before wakeAfter or wakeSoon.
void onWake(rust::Fn<void()> wake);
// wakeAfter schedules a wake-up in place of the one that was pending. A negative time only cancels that.
void wakeAfter(int ms);
// wakeSoon queues a wake-up on the UI thread. Any thread may call it.
void wakeSoon();

#endif
