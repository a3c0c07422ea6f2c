#pragma once

#include <QtQml/QQmlEngine>

void retranslateInTests(QQmlEngine& engine);
// usePseudoLocale makes every text as long as tests/translations.rs lets a translation be, or goes back to the real ones.
void usePseudoLocale(bool isUsed);
