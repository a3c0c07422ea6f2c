#pragma once

// These functions read the picture formats that only Qt's plugins know, on any thread. A file is an open descriptor, so
// that its name may be any bytes. Its extension counts only where its content says nothing.

#include <QtCore/QByteArray>
#include <QtCore/QSize>
#include <QtCore/QStringList>

QStringList pictureFormats();
// Reads the size without decoding the picture. The size is empty for a file that Qt cannot read.
QSize pictureSize(int file, const QString& extension);
// Returns the picture upright and with its colour profile, or nothing if it cannot be decoded.
QByteArray pictureAsPng(int file, const QString& extension);
