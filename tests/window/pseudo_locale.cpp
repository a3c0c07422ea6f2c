#include "pseudo_locale.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QPointer>
#include <QtCore/QRegularExpression>
#include <QtCore/QTranslator>

namespace {

QPointer<QQmlEngine> testEngine;

// The padding has wide letters, and the highest and lowest marks of Vietnamese and Thai.
const QString padding = QStringLiteral(u"ệญßÅжon wörter ");

qsizetype longestLength(qsizetype english)
{
    return english + qMax<qsizetype>(7, english * 2 / 5);
}

class PseudoTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char*, int) const override
    {
        QString text = QString::fromUtf8(source);
        // Names of fonts, formats of dates and texts with no word of their own are no language.
        static const QRegularExpression word("[A-Za-z]{2}");
        static const QRegularExpression dateFormat("^[dMy ,.]+$");
        if (qstrcmp(context, "Language") == 0 || !text.contains(word) || text.contains(dateFormat))
            return {};
        const qsizetype length = longestLength(text.size());
        // A single word grows into one long word, which cannot be wrapped.
        if (text.contains(' '))
            text += ' ';
        while (text.size() < length)
            text += padding;
        return text.left(length).trimmed();
    }
};

} // namespace

void retranslateInTests(QQmlEngine& engine)
{
    testEngine = &engine;
}

void usePseudoLocale(bool isUsed)
{
    static auto* translator = new PseudoTranslator;
    QCoreApplication::removeTranslator(translator);
    if (isUsed)
        QCoreApplication::installTranslator(translator);
    testEngine->retranslate();
}
