import QtQuick
import Lianliankan

// The mark of keyboard focus is a gold ring inside a dark one, so that it shows on any background.
Rectangle {
    anchors.fill: parent
    anchors.margins: -4
    radius: Theme.radius + 4
    color: "transparent"
    border.color: Theme.ink
    border.width: 1

    Rectangle {
        anchors.fill: parent
        anchors.margins: 1
        radius: parent.radius - 1
        color: "transparent"
        border.color: Theme.gold
        border.width: 2
    }
}
