import QtQuick
import Lianliankan

// This bar shows the share of the time limit that is left.
Gauge {
    required property Clock clock

    objectName: "timeBar"
    visible: clock.limit > 0
    share: clock.seconds / Math.max(1, clock.limit)
    fill: clock.frozenSeconds > 0 ? Theme.frost : clock.urgent ? "#FF6A50" : Theme.gold
}
