#ifndef LIANLIANKAN_ITEM_TREE_H
#define LIANLIANKAN_ITEM_TREE_H

#include <QtCore/QObject>
#include <QtCore/QVariantList>
#include <QtQml/qqmlregistration.h>

// Walks the visible items below a root, the root included, with each parent before its children. The tests do that
// at every step, which in JavaScript would take most of their time.
class ItemTree : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE QVariantList all(QObject* root) const;
    Q_INVOKABLE QVariantList named(QObject* root, const QString& name) const;
    // Returns the items that have a property `text` with this text in it.
    Q_INVOKABLE QVariantList withText(QObject* root, const QString& text) const;
    // Returns the items whose property of this name is true.
    Q_INVOKABLE QVariantList withTrue(QObject* root, const QString& property) const;
    // Lays out the items that wait for it, and returns how many there were.
    Q_INVOKABLE int polish(QObject* root) const;
};

#endif
