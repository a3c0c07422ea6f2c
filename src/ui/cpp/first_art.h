#pragma once

// The built-in art that a start asks for in its first second is kept in the cache folder, so that the next start need
// not draw it.

#include <QtGui/QImage>

// collectFirstArt starts the first second, at whose end the cache is rewritten if other art was asked for.
void collectFirstArt();
// recallFirstArt reads the cache, on any thread. Art that is asked for before it returns is drawn afresh.
void recallFirstArt();
QImage keptOrDrawn(const QString& id, QSize size);
