import QtQuick
import Lianliankan

// A Gauge is a bar that is filled to `share` of its length, from 0 to 1.
Rectangle {
    id: gauge

    property real share
    property color fill: Theme.gold

    implicitHeight: Theme.scaled(6)
    radius: height / 2
    color: "#33FFF9EA"

    Rectangle {
        width: Math.round(parent.width * Math.min(1, gauge.share))
        height: parent.height
        radius: parent.radius
        color: gauge.fill
    }
}
