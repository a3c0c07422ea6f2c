import QtQuick
import Lianliankan

// A bar that is filled to a share of its length.
Rectangle {
    id: gauge

    property real share
    property color fill: Theme.gold

    height: 6
    radius: height / 2
    color: "#33FFF9EA"

    Rectangle {
        width: Math.round(parent.width * Math.min(1, gauge.share))
        height: parent.height
        radius: parent.radius
        color: gauge.fill
    }
}
