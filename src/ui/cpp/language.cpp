#include "lianliankan/language.h"

#include <QtCore/QFile>
#include <QtCore/QPointer>
#include <QtCore/QTranslator>
#include <QtGui/QFontInfo>
#include <QtGui/QFontMetrics>
#include <QtGui/QGuiApplication>
#include <QtGui/QRawFont>

namespace {

QPointer<QQmlEngine> currentEngine;

QString toQString(rust::Str text)
{
    return QString::fromUtf8(text.data(), text.size());
}

bool load(QTranslator& translator, rust::Str tag)
{
    return translator.load(":/translations/" + toQString(tag) + ".qm");
}

// Languages match by script, not country, so that Hong Kong gets Taiwan's characters and Singapore the mainland's.
bool isSameLanguage(const QLocale& first, const QLocale& second)
{
    return first.language() == second.language() && first.script() == second.script();
}

// fontsFor lists the desktop's font and the language's fallback. A desktop's font for another language may have Han
// characters in that language's forms, and then comes second.
QStringList fontsFor(const QLocale& language, const QString& fallback)
{
    const QFont desktop = QGuiApplication::font();
    const QString family = QFontInfo(desktop).family();
    const bool usesHan = QList{QLocale::Chinese, QLocale::Japanese, QLocale::Korean}.contains(language.language());
    if (usesHan && !isSameLanguage(language, QLocale::system()) && QRawFont::fromFont(desktop).supportsCharacter(QChar(u'直')))
        return {fallback, family};
    return {family, fallback};
}

} // namespace

int systemLanguage(const QStringList& tags)
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        for (int index = 0; index < tags.size(); ++index) {
            if (isSameLanguage(QLocale(tags[index]), QLocale(name)))
                return index;
        }
    }
    return -1;
}

QString englishName(rust::Str tag)
{
    return QLocale::languageToString(QLocale(toQString(tag)).language());
}

int firstDayOfWeek()
{
    // Qt's system locale would answer for the language of messages. Dates follow the variables below, in order.
    QString name;
    for (const char* variable : {"LC_ALL", "LC_TIME", "LANG"}) {
        if (name.isEmpty())
            name = qEnvironmentVariable(variable);
    }
    // The country is read on its own, because Qt would replace it in a locale that it does not know, such as en_FR.
    const QLocale::Territory country = QLocale::codeToTerritory(name.section('_', 1).left(2));
    const QLocale region = country == QLocale::AnyTerritory ? QLocale() : QLocale(QLocale::AnyLanguage, country);
    return region.firstDayOfWeek() % 7;
}

bool canDrawText(const QString& text)
{
    const QFontMetrics metrics(QGuiApplication::font());
    return std::all_of(text.begin(), text.end(), [&](QChar letter) { return metrics.inFont(letter); });
}

void retranslateWith(QQmlEngine& engine)
{
    currentEngine = &engine;
}

void useTranslation(rust::Str tag, const QString& fallbackFont, const QString& ownFile)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (auto* translator = new QTranslator(qApp); load(*translator, tag))
        QCoreApplication::installTranslator(translator);
    // The translator that is installed last is asked first.
    if (auto* translator = new QTranslator(qApp); QFile::exists(ownFile) && translator->load(ownFile))
        QCoreApplication::installTranslator(translator);
    // Numbers and dates keep to the player's own country, as long as that speaks the language.
    const QLocale language(toQString(tag));
    QLocale::setDefault(isSameLanguage(language, QLocale::system()) ? QLocale(QLocale::system().name()) : language);
    // QML can name only one font family, so the tag is made to stand for two. Without the fallback, Chinese may get
    // another country's letter forms.
    QFont::insertSubstitutions(toQString(tag), fontsFor(language, fallbackFont));
    if (currentEngine)
        currentEngine->retranslate();
}

QString localeName()
{
    return QLocale().name();
}

QString translateText(rust::Str context, rust::Str text, int count)
{
    return QCoreApplication::translate(std::string(context).c_str(), std::string(text).c_str(), nullptr, count);
}

QString translateInto(rust::Str tag, rust::Str context, rust::Str text)
{
    QTranslator translator;
    load(translator, tag);
    const QString translated = translator.translate(std::string(context).c_str(), std::string(text).c_str());
    return translated.isEmpty() ? toQString(text) : translated;
}
