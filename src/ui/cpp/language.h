#pragma once

// Qt's translators, locales and fonts. A tag names a language, as "zh_TW" does.

#include <QtCore/QStringList>
#include <QtQml/QQmlEngine>

#include "rust/cxx.h"

// Returns the index of the tag that suits the system best, or -1.
int systemLanguage(const QStringList& tags);
QString englishName(rust::Str tag);
// Returns the day on which the week starts in the player's region, from 0 for Sunday.
int firstDayOfWeek();
bool canDrawText(const QString& text);

void retranslateWith(QQmlEngine& engine);
// Installs a translation, and makes the tag name a font family: the system's font, followed by the fallback.
void useTranslation(rust::Str tag, const QString& fallbackFont);
// Translates a text. A negative count is for a text that has no plural.
QString translateText(rust::Str context, rust::Str text, int count);
QString translateInto(rust::Str tag, rust::Str context, rust::Str text);
