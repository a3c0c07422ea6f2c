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
        QFontInfo(QGuiApplication::font()).family();
        recallFirstArt();
    });
    // Qt itself would wait for the workers only after it has destroyed its fonts.
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
}

void compileAhead(QQmlEngine& engine, const QString& window, const QString& page)
{
    new QQmlComponent(&engine, QUrl(window), &engine);
    new QQmlComponent(&engine, QUrl(page), QQmlComponent::Asynchronous, &engine);
}
