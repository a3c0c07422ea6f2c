#pragma once

// The head start moves work that the first frame would wait for to other threads.

#include <QtCore/QString>

class QQmlEngine;

// beginHeadStart has a worker read the system's fonts, and then the art that the last start kept.
void beginHeadStart();
// compileAhead compiles the window's QML at once, and the page's in the background.
void compileAhead(QQmlEngine& engine, const QString& window, const QString& page);
