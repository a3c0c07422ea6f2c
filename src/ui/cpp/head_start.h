#pragma once

// The head start moves work that the first frame would wait for to other threads.

#include <QtCore/QString>

class QQmlEngine;

// beginHeadStart has a worker read the system's fonts, and then the art that the last start kept.
void beginHeadStart();
// compileAhead has the engine compile a QML file in the background, after those that it was given before.
void compileAhead(QQmlEngine& engine, const QString& file);
