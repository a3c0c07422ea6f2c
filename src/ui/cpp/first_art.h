#pragma once

// Keeps the built-in art of a start's first second in the cache folder, so that the next start need not draw it.

#include <QtGui/QImage>

void collectFirstArt();
// Loads the cached art. Any thread may call this. Art that is asked for before it returns is drawn afresh.
void recallFirstArt();
QImage keptOrDrawn(const QString& id, QSize size);
