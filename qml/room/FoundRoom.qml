import QtQuick
import QtQuick.Layouts
import Lianliankan

// This button stands for a room that the search has found. Its `text` is the host's name.
Pressable {
    id: room

    // `place` is the room's address.
    required property string place

    horizontalPadding: Theme.scaled(12)
    verticalPadding: 6
    toggles: true

    Layout.fillWidth: true
    Layout.preferredWidth: 0
    Accessible.role: Accessible.RadioButton
    Accessible.description: place

    contentItem: GridLayout {
        columns: 2
        columnSpacing: Theme.scaled(12)
        rowSpacing: 0

        Icon {
            size: Theme.scaled(24)
            name: room.ticked ? "check" : "network"
            color: Theme.accent

            Layout.rowSpan: 2
        }
        Label {
            text: room.text
            font.bold: true

            Layout.fillWidth: true
        }
        Label {
            text: room.place
            color: Theme.muted
            font.pixelSize: Theme.smallSize

            Layout.fillWidth: true
        }
    }

    background: Rectangle {
        radius: Theme.radius
        color: room.ticked || room.hovered ? Theme.lit : Theme.chrome
        border.color: room.ticked ? Theme.accent : Theme.line

        FocusRing {
            visible: room.visualFocus
        }
    }
}
