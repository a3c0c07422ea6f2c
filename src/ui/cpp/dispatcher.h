// The build sees this header under two paths, which `#pragma once` takes for two files.
#ifndef LIANLIANKAN_DISPATCHER_H
#define LIANLIANKAN_DISPATCHER_H

#include <QtCore/QAbstractListModel>
#include <QtCore/QTimer>

#include "rust/cxx.h"

// Has Qt call into Rust: for each QObject while it lives, and for the session when its time is up.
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
// It must come first, on the UI thread.
void onWake(rust::Fn<void()> wake);
// A negative time cancels the wake-up.
void wakeAfter(int ms);
// May be called on any thread.
void wakeSoon();

#endif
