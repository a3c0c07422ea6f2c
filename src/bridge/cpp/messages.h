#pragma once

// Keeps Qt's messages back while the window starts, so that a failure can be told in one line.

#include <QtCore/QStringList>

// A fatal message goes to Rust, which ends the program.
void holdMessages();
// Lets Qt print again, and gives what it said meanwhile.
QStringList releaseMessages();
