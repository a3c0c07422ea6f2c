#pragma once

// The parts of Qt's application classes that cxx-qt-lib does not bind.

#include <QtCore/QString>
#include <QtQml/QQmlEngine>

void useSoftwareRenderer();
void prepareApplication();
void prepareEngine(QQmlEngine& engine);
// After prepareApplication: whether Qt has its SVG plugin.
bool canDrawArt();
// The active window, or 0 where there is no X11.
std::uint32_t x11Window();
// As Quit does. May be called on any thread.
void quitSoon();

void copyToClipboard(const QString& text);
QString clipboardText();
