#pragma once

// Qt's messages are held back while the window starts, so that a failure can be reported in one line.

#include <QtCore/QStringList>

#include "rust/cxx.h"

// After holdMessages, a fatal message passes all that were held to `onFailedStart`, and then ends the program.
void holdMessages(rust::Fn<void(const QStringList&)> onFailedStart);
// releaseMessages lets Qt print again, and returns the messages that were held.
QStringList releaseMessages();
