#pragma once

// The head start moves work that the first frame would wait for to other threads, or to a time when the UI thread
// would only wait.

#include <QtCore/QString>

class QQmlEngine;

// beginReadingFonts has a worker read the system's fonts.
void beginReadingFonts();
// openFont opens a family's regular and bold faces for the calling thread, as the first text in each would.
void openFont(const QString& family);
// beginCompiling has the engine compile a QML file on its own thread.
void beginCompiling(QQmlEngine& engine, const QString& file);
// finishCompiling waits until this file is compiled, and with it every other that has been begun.
void finishCompiling(QQmlEngine& engine, const QString& file);
