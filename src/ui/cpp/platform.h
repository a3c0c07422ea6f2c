#pragma once

// These functions expose the parts of Qt's application classes that cxx-qt-lib does not bind.

#include <QtCore/QString>
#include <QtQml/QQmlEngine>

void useSoftwareRenderer();
// This changes the environment, so call it before any thread is started.
void delayJit();
void prepareApplication();
void prepareEngine(QQmlEngine& engine);
// Returns false if Qt lacks its SVG plugin, which draws the icon and all other art.
bool setWindowIcon();
double themeFontPoints();
bool isScaledByFontDpi();
// Returns the id of the active window, or 0 where there is no X11.
std::uint32_t x11Window();
// Closes the window as Quit does. Any thread may call this.
void quitSoon();

void copyToClipboard(const QString& text);
QString clipboardText();
