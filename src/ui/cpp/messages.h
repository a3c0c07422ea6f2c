#pragma once

// Keeps Qt's messages back while the window starts, so that a failure can be told in one line.

#include <QtCore/QStringList>

#include "rust/cxx.h"

// Starts holding messages. A fatal one ends the program, after the callback has received all that were held.
void holdMessages(rust::Fn<void(const QStringList&)> onFailedStart);
// Lets Qt print again, and returns the messages that were held.
QStringList releaseMessages();
