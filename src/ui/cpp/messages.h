#pragma once

// Keeps Qt's messages back while the window starts, so that a failure can be told in one line.

#include <QtCore/QStringList>

#include "rust/cxx.h"

// A fatal message ends the program, after the callback has had them all.
void holdMessages(rust::Fn<void(const QStringList&)> onFailedStart);
// Lets Qt print again, and gives what it said meanwhile.
QStringList releaseMessages();
