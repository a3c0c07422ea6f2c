#include "lianliankan/click_filter.h"

#include <QtCore/QLineF>
#include <QtCore/QPointer>
#include <QtGui/QGuiApplication>
#include <QtGui/QPointerEvent>
#include <QtGui/QStyleHints>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>

#include <algorithm>
#include <optional>

namespace {

// These are more generous than Qt's defaults, because a slow or unsteady hand needs longer and moves further.
constexpr int LeastDoubleClickMs = 500;
constexpr qreal DoubleClickDistance = 12;
constexpr qreal LeastDragDistance = 20;

struct Press {
    quint64 ms = 0;
    // A finger has no button.
    Qt::MouseButton button = Qt::NoButton;
    QPointF place;
    QPointer<QQuickItem> item;
    std::optional<int> target;
};

bool hasMethod(const QObject& object, const char* signature)
{
    return object.metaObject()->indexOfMethod(signature) >= 0;
}

bool takesPresses(const QQuickItem& item)
{
    // A text and the popups' layer ask for every press, and then pass it on.
    if (item.inherits("QQuickText") || item.inherits("QQuickOverlay"))
        return false;
    return item.isEnabled() ? item.acceptedMouseButtons() != Qt::NoButton : hasMethod(item, "explainWhyOff()");
}

// `itemAt` returns the topmost item in or below `item` that takes a press at this place of the window.
QQuickItem* itemAt(QQuickItem& item, QPointF place)
{
    if (!item.isVisible())
        return nullptr;
    const bool isInside = item.contains(item.mapFromScene(place));
    if (item.clip() && !isInside)
        return nullptr;
    QList<QQuickItem*> children = item.childItems();
    std::stable_sort(children.begin(), children.end(), [](auto* lower, auto* upper) { return lower->z() < upper->z(); });
    for (auto child = children.crbegin(); child != children.crend(); ++child) {
        if (QQuickItem* found = itemAt(**child, place))
            return found;
    }
    return isInside && takesPresses(item) ? &item : nullptr;
}

std::optional<int> targetAt(QQuickItem* item, QPointF place)
{
    if (!item || !hasMethod(*item, "clickTargetAt(double,double)"))
        return std::nullopt;
    const QPointF within = item->mapFromScene(place);
    int target = -1;
    QMetaObject::invokeMethod(item, "clickTargetAt", Qt::DirectConnection, Q_RETURN_ARG(int, target),
        Q_ARG(double, within.x()), Q_ARG(double, within.y()));
    return target;
}

Press pressAt(QQuickWindow& window, QPointF place, Qt::MouseButton button, quint64 ms)
{
    QQuickItem* const item = itemAt(*window.contentItem(), place);
    return Press{ms, button, place, item, targetAt(item, place)};
}

class ClickFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (!event->isPointerEvent() || !watched->isWindowType())
            return false;
        auto* const window = qobject_cast<QQuickWindow*>(watched);
        const auto& pointer = static_cast<QPointerEvent&>(*event);
        // Qt makes a mouse event of a touch that nothing has taken, and the touch has been judged already.
        const bool isMadeOfTouch = event->isSinglePointEvent() && pointer.deviceType() == QInputDevice::DeviceType::TouchScreen;
        if (!window || isMadeOfTouch || pointer.points().isEmpty())
            return false;
        const QPointF place = pointer.points().first().scenePosition();

        switch (event->type()) {
        case QEvent::MouseButtonPress:
            judge(pressAt(*window, place, static_cast<QMouseEvent&>(*event).button(), pointer.timestamp()));
            break;
        case QEvent::TouchBegin:
            judge(pressAt(*window, place, Qt::NoButton, pointer.timestamp()));
            break;
        case QEvent::MouseButtonRelease:
        case QEvent::TouchEnd:
            // A drag or a swipe is no click, so another may follow it at once.
            if (m_first && QLineF(m_first->place, place).length() > LeastDragDistance)
                m_first.reset();
            break;
        case QEvent::MouseButtonDblClick:
        case QEvent::TouchUpdate:
            break;
        default:
            return false;
        }
        if (m_isDropping)
            event->accept();
        return m_isDropping;
    }

private:
    // `judge` decides whether this press, and all that follows up to its release, is dropped.
    void judge(const Press& press)
    {
        const bool followsDoubleClick = m_isDropping;
        m_isDropping = m_first && repeats(*m_first, press);
        if (m_isDropping) {
            // A third click is a new one, so that a button can still be pressed again and again.
            m_first.reset();
            return;
        }
        m_wasLastClickDouble = followsDoubleClick;
        m_first = press;
        if (press.item && !press.item->isEnabled())
            QMetaObject::invokeMethod(press.item, "explainWhyOff", Qt::QueuedConnection);
    }

    bool repeats(const Press& first, const Press& second) const
    {
        const int interval = std::max(LeastDoubleClickMs, QGuiApplication::styleHints()->mouseDoubleClickInterval());
        if (second.button != first.button || second.ms < first.ms || second.ms - first.ms >= quint64(interval))
            return false;
        const bool isNear = QLineF(first.place, second.place).length() <= DoubleClickDistance;
        if (!second.item || second.item != first.item)
            return isNear;
        if (second.item->property("takesDoubleClicks").toBool())
            return false;
        if (!second.target)
            return isNear || second.item->inherits("QQuickAbstractButton");
        if (second.target == first.target)
            return isNear || second.target != -1;
        // A match can slide another tile under the pointer. A fast player means that tile, but one who has just
        // double-clicked the pair's first tile does not.
        const bool hasFirstTargetGone = targetAt(first.item, first.place) != first.target;
        return isNear && hasFirstTargetGone && m_wasLastClickDouble;
    }

    // `m_first` is the last press, unless that was the second of a double click.
    std::optional<Press> m_first;
    // `m_wasLastClickDouble` is about the click before `m_first`.
    bool m_wasLastClickDouble = false;
    bool m_isDropping = false;
};

} // namespace

void filterClicks()
{
    qApp->installEventFilter(new ClickFilter(qApp));
}
