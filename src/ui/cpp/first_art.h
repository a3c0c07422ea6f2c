#pragma once

// The built-in art that a start asks for in its first second is kept in the cache folder, so that the next start need
// not draw it.

#include <QtGui/QImage>

// recallFirstArt reads the cache and starts the first second, at whose end the cache is rewritten if other art was
// asked for.
void recallFirstArt();
QImage keptOrDrawn(const QString& id, QSize size);
