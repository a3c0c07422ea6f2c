#pragma once

// The parts of Qt's application classes that cxx-qt-lib does not bind.

#include <QtCore/QString>
#include <QtQml/QQmlEngine>

#include "rust/cxx.h"

void useSoftwareRenderer();
void prepareApplication();
void prepareEngine(QQmlEngine& engine);
// After prepareApplication: whether Qt has its SVG plugin.
bool canDrawArt();
// The active window, or 0 where there is no X11.
std::uint32_t x11Window();
bool readsPictureFormat(rust::Str format);

void copyToClipboard(const QString& text);
