import QtQuick
import Lianliankan

// This small button beside a best time plays that time again.
Pressable {
    id: button

    background: Rectangle {
        radius: 6
        color: button.hovered || button.down ? Theme.hover : "transparent"

        FocusRing {
            anchors.margins: -1
            visible: button.visualFocus
        }
    }

    Icon {
        anchors.centerIn: parent
        name: "replay"
        size: Theme.scaled(18)
        color: Theme.accent
    }
}
