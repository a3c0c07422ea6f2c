#pragma once

// Decodes the player's pictures. Both functions may run on any thread.

#include <QtCore/QByteArray>
#include <QtCore/QSize>

// The size that the file claims, read without decoding it. It is invalid for anything but a picture.
QSize pictureSize(const QByteArray& file);
// Upright, scaled down to just cover `size`, and encoded as PNG (`asTile`, which also crops) or JPEG.
// The result is empty if the file cannot be decoded.
QByteArray scaledPicture(const QByteArray& file, const QSize& size, bool asTile);
