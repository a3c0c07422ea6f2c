#include "lianliankan/language.h"

#include <QtCore/QPointer>
#include <QtCore/QTranslator>
#include <QtGui/QFontInfo>
#include <QtGui/QFontMetrics>
#include <QtGui/QGuiApplication>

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

} // namespace

int systemLanguage(const QStringList& tags)
{
    // Languages match by script, not country, so that Hong Kong gets Taiwan's characters and Singapore the mainland's.
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (int index = 0; index < tags.size(); ++index) {
            const QLocale offered(tags[index]);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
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

void useTranslation(rust::Str tag, const QString& fallbackFont)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (auto* translator = new QTranslator(qApp); load(*translator, tag))
        QCoreApplication::installTranslator(translator);
    QLocale::setDefault(QLocale(toQString(tag)));
    // QML can name only one font family, so the tag is made to stand for two. Without the fallback, Chinese may get
    // another country's letter forms.
    QFont::insertSubstitutions(toQString(tag), {QFontInfo(QGuiApplication::font()).family(), fallbackFont});
    if (currentEngine)
        currentEngine->retranslate();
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
