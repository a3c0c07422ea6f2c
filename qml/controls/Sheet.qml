import QtQuick
import Lianliankan

// A Sheet is the background of a dialog, menu or card, with a shadow that needs no shader.
Rectangle {
    radius: 14
    color: Theme.surface
    border.color: Theme.line

    Repeater {
        model: 3

        Rectangle {
            required property int index

            z: -1
            anchors.fill: parent
            anchors.margins: -2 * index - 1
            anchors.topMargin: -index
            anchors.bottomMargin: -3 * index - 2
            radius: 12 + 2 * index
            color: "#14000000"
        }
    }
}
