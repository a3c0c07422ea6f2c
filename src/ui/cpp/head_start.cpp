#include "lianliankan/head_start.h"

#include <QtCore/QThreadPool>
#include <QtGui/QFontInfo>
#include <QtGui/QFontMetrics>
#include <QtGui/QGuiApplication>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>

void beginReadingFonts()
{
    // Asking for a font's family makes Qt read the system's fonts.
    QThreadPool::globalInstance()->start([] { QFontInfo(QGuiApplication::font()).family(); });
    // The workers must end before Qt destroys its fonts, and Qt itself would wait for them only afterwards.
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
}

void openFont(const QString& family)
{
    for (const QFont::Weight weight : {QFont::Normal, QFont::Bold}) {
        QFont font(family, -1, weight);
        font.setPixelSize(14);
        QFontMetrics(font).horizontalAdvance(family);
    }
}

void beginCompiling(QQmlEngine& engine, const QString& file)
{
    new QQmlComponent(&engine, QUrl(file), QQmlComponent::Asynchronous, &engine);
}

void finishCompiling(QQmlEngine& engine, const QString& file)
{
    new QQmlComponent(&engine, QUrl(file), QQmlComponent::PreferSynchronous, &engine);
}
