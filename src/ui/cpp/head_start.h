#pragma once

// Gives a second core the work that the first frame would wait for.

#include <QtCore/QString>

class QQmlEngine;

// Reads the system's fonts, and then the art that the last start kept.
void beginHeadStart();
// Compiles the QML of the window and of a page. The page is compiled in the background.
void compileAhead(QQmlEngine& engine, const QString& window, const QString& page);
