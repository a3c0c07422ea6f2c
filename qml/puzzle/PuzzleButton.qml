import QtQuick
import Lianliankan

// This large button by a puzzle says in a note what pressing it would cost.
Pressable {
    id: button

    required property real unit
    required property string glyph
    property string note
    readonly property color ink: enabled ? Theme.ivory : Theme.mist

    // A click must not take the keyboard focus from the board.
    focusPolicy: Qt.TabFocus

    Accessible.description: enabled ? note : whyOff

    background: Rectangle {
        radius: 12
        opacity: button.enabled ? 1 : 0.75
        color: button.enabled && button.hovered && !button.down ? Theme.table : Theme.glass
        border.color: button.enabled ? Theme.gold : Theme.glassEdge

        FocusRing {
            radius: 16
            visible: button.visualFocus
        }
    }

    Icon {
        id: icon

        x: Math.round(8 * button.unit)
        anchors.verticalCenter: parent.verticalCenter
        size: Math.round(26 * button.unit)
        name: button.glyph
        color: button.enabled ? Theme.gold : Theme.mist
    }
    Column {
        x: icon.x + icon.width + Math.round(6 * button.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: button.width - x - 2

        FittedLabel {
            width: parent.width
            height: Math.round(22 * button.unit)
            text: button.text
            color: button.ink
            size: Math.round(16 * button.unit)
            font.bold: true
        }
        FittedLabel {
            width: parent.width
            height: isWrapped ? contentHeight : Math.round(16 * button.unit)
            visible: text !== ""
            text: button.note
            color: Theme.mist
            size: Math.round(12 * button.unit)
        }
    }
}
