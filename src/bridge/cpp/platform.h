#pragma once

// The parts of Qt's application classes that cxx-qt-lib does not bind.

#include <QtCore/QString>
#include <QtQml/QQmlEngine>

#include "rust/cxx.h"

// Until prepareApplication, a display that cannot be opened ends the program with one line.
void exitPolitelyWithoutDisplay();
void useSoftwareRenderer();
void prepareApplication();
void prepareEngine(QQmlEngine& engine);
// Whether Qt has loaded a plugin that fits it to the desktop. That is what brings native dialogs.
bool hasDesktopTheme();

bool systemSpeaksChinese();
void speakChinese(bool chinese);
QString translateText(rust::Str context, rust::Str text);

void copyToClipboard(const QString& text);
