#pragma once

// The click filter makes a double click or a double tap act once, and lets a disabled control say why it is off.
//
// The item that takes a press may declare in QML:
// - `takesDoubleClicks`, if it has a use for the second click, as a text field has;
// - `clickTargetAt(x, y)`, if it holds many things, as a board does. That numbers the one at a point, or returns -1;
// - `explainWhyOff()`, which is called when it is pressed while it is disabled.

void filterClicks();
