#pragma once

// Decodes the player's pictures, on any thread. A file is an open descriptor, so that its name may be any bytes.
// Its extension counts only where its content says nothing.

#include <QtCore/QByteArray>
#include <QtCore/QRect>
#include <QtCore/QStringList>

QStringList pictureFormats();
// Read without decoding it. The format is empty for anything but a picture.
QString pictureFormat(int file, const QString& extension);
QSize pictureSize(int file, const QString& extension);
// Upright and whole, within a square of this side, as PNG. Both are empty if the file cannot be decoded.
QByteArray tilePicture(int file, const QString& extension, int side);
// Upright, with no more of it than a window can show, as JPEG.
QByteArray backgroundPicture(int file, const QString& extension);

// The largest part in the middle of `whole` that has this shape.
QRect middleOf(QSize whole, QSize shape);
