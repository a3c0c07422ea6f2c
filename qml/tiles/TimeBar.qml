import QtQuick
import Lianliankan

Gauge {
    required property Clock clock

    objectName: "timeBar"
    visible: clock.limit > 0
    share: clock.seconds / Math.max(1, clock.limit)
    fill: clock.frozenSeconds > 0 ? Theme.frost : clock.urgent ? "#FF6A50" : Theme.gold
}
