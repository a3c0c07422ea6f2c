// The build sees this header under two paths, which `#pragma once` takes for two files.
#ifndef LIANLIANKAN_QUICK_TEST_H
#define LIANLIANKAN_QUICK_TEST_H

// Runs Qt Quick Test on the real window. It is no part of the shipped program.

#include <QtCore/QObject>
#include <QtCore/QStringList>
#include <QtCore/QUrl>
#include <QtCore/QVariant>
#include <QtQml/QQmlEngine>

class QuickTestSetup : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void qmlEngineAvailable(QQmlEngine* engine);
};

int runQuickTests(const QStringList& arguments);
// How many warnings Qt has printed since the tests began.
int warningCount();
// Drops a file on the active window, as a file manager would.
void dropOnWindow(const QUrl& file);
// Saves the active window as the display shows it.
void clickWindow(const QVariantList& places, int gapMs);
void captureWindow(const QString& file);

#endif
