#pragma once

// Gives a second core the work that the first frame would wait for.

#include <QtGui/QImage>

class QQmlEngine;

// Reads the system's fonts, and then draws the art that the last start asked for in its first second.
void beginHeadStart();
// A null image unless it has been drawn ahead.
QImage takeArtDrawnAhead(const QString& id, QSize size);
// The second is compiled in the background.
void compileAhead(QQmlEngine& engine, const QString& window, const QString& page);
