#pragma once

// The head start moves work that the first frame would wait for to other threads.

#include <QtCore/QString>

class QQmlEngine;

// beginHeadStart has a worker read the system's fonts, and then the art that the last start kept.
void beginHeadStart();
// beginCompiling has the engine compile a QML file on its own thread.
void beginCompiling(QQmlEngine& engine, const QString& file);
// finishCompiling waits until this file is compiled, and with it every other that has been begun.
void finishCompiling(QQmlEngine& engine, const QString& file);
