import QtQuick
import Lianliankan

// The keyboard's cursor is a dark frame between two pale ones, so that it shows on tiles and on any background.
Rectangle {
    id: mark

    readonly property int weight: Math.max(2, Math.round(width / 18))

    radius: width / 7
    color: "transparent"
    border.color: Theme.ivory
    border.width: weight + 2

    Rectangle {
        anchors.fill: parent
        anchors.margins: 1
        radius: mark.radius - 1
        color: "transparent"
        border.color: "#1B3FA8"
        border.width: mark.weight
    }
}
