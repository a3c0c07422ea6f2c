#pragma once

// Keeps the built-in art of a start's first second in the cache folder, so that the next start need not draw it.

#include <QtGui/QImage>

void collectFirstArt();
// On any thread. What is asked for before it returns is drawn.
void recallFirstArt();
QImage keptOrDrawn(const QString& id, QSize size);
