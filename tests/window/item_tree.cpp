#include "item_tree.h"

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>
#include <QtQuickTest/quicktest.h>

namespace {

template <typename Predicate>
void collect(QQuickItem* item, const Predicate& isWanted, QVariantList& found)
{
    if (!item || !item->isVisible())
        return;
    if (isWanted(item))
        found.append(QVariant::fromValue(item));
    for (QQuickItem* child : item->childItems())
        collect(child, isWanted, found);
}

template <typename Predicate>
QVariantList findItems(QObject* root, const Predicate& isWanted)
{
    QVariantList found;
    collect(qobject_cast<QQuickItem*>(root), isWanted, found);
    return found;
}

} // namespace

QVariantList ItemTree::all(QObject* root) const
{
    return findItems(root, [](QQuickItem*) { return true; });
}

QVariantList ItemTree::named(QObject* root, const QString& name) const
{
    return findItems(root, [&](QQuickItem* item) { return item->objectName() == name; });
}

QVariantList ItemTree::withText(QObject* root, const QString& text) const
{
    return findItems(root, [&](QQuickItem* item) { return item->property("text").toString().contains(text); });
}

QVariantList ItemTree::withTrue(QObject* root, const QString& property) const
{
    const QByteArray name = property.toUtf8();
    return findItems(root, [&](QQuickItem* item) { return item->property(name).toBool(); });
}

int ItemTree::polish(QObject* root) const
{
    // Laying one item out may destroy another, as a list does with its rows.
    QList<QPointer<QQuickItem>> waiting;
    for (const QVariant& item : findItems(root, [](QQuickItem* item) { return QQuickTest::qIsPolishScheduled(item); }))
        waiting.append(item.value<QQuickItem*>());
    for (const QPointer<QQuickItem>& item : waiting) {
        if (item)
            item->ensurePolished();
    }
    return int(waiting.size());
}
