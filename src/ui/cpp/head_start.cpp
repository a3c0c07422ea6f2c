#include "lianliankan/head_start.h"

#include <QtCore/QThreadPool>
#include <QtGui/QFontInfo>
#include <QtGui/QGuiApplication>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>

#include "lianliankan/first_art.h"

void beginHeadStart()
{
    collectFirstArt();
    QThreadPool::globalInstance()->start([] {
        // Asking for a font's family makes Qt read the system's fonts.
        QFontInfo(QGuiApplication::font()).family();
        recallFirstArt();
    });
    // The workers must end before Qt destroys its fonts, and Qt itself would wait for them only afterwards.
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
}

void beginCompiling(QQmlEngine& engine, const QString& file)
{
    new QQmlComponent(&engine, QUrl(file), QQmlComponent::Asynchronous, &engine);
}

void finishCompiling(QQmlEngine& engine, const QString& file)
{
    new QQmlComponent(&engine, QUrl(file), QQmlComponent::PreferSynchronous, &engine);
}
