#pragma once

// These functions give Rust access to Qt's translators, locales and fonts. A tag names a language, as "zh_TW" does.

#include <QtCore/QStringList>
#include <QtQml/QQmlEngine>

#include "rust/cxx.h"

// systemLanguage returns the index of the tag that suits the system best, or -1 if none suits it.
int systemLanguage(const QStringList& tags);
QString englishName(rust::Str tag);
// firstDayOfWeek returns the day on which the week starts in the player's region, from 0 for Sunday.
int firstDayOfWeek();
bool canDrawText(const QString& text);

// retranslateWith names the engine whose texts useTranslation will refresh.
void retranslateWith(QQmlEngine& engine);
// useTranslation installs a translation. It also makes the tag the name of a font family: the system's font, followed
// by the fallback.
void useTranslation(rust::Str tag, const QString& fallbackFont, const QString& ownFile);
// localeName names the locale that numbers and dates follow.
QString localeName();
// translateText uses the installed translation. A negative count is for a text that has no plural.
QString translateText(rust::Str context, rust::Str text, int count);
QString translateInto(rust::Str tag, rust::Str context, rust::Str text);
