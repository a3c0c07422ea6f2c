import QtQuick
import Lianliankan

// A large button beside the board, with how many uses are left.
Pressable {
    id: button

    required property GameAction command
    required property real unit
    // -1 is unlimited.
    required property int count

    width: parent?.width ?? 0
    height: Math.round(60 * unit)
    action: command
    // A click must leave the keyboard with the board.
    focusPolicy: Qt.TabFocus

    Accessible.name: count < 0 ? text : text + ", " + qsTr("%n left", "", count)

    background: Rectangle {
        radius: 12
        color: !button.enabled ? "#8E9678" : button.down ? "#D9A83E" : button.hovered ? "#FFD878" : Theme.gold
        border.color: "#8A5A14"

        FocusRing {
            radius: 16
            visible: button.visualFocus
        }
    }

    Icon {
        id: glyph

        x: Math.round(9 * button.unit)
        anchors.verticalCenter: parent.verticalCenter
        size: Math.round(28 * button.unit)
        name: button.command.glyph
        color: Theme.ink
    }
    Column {
        x: 1.7 * glyph.x + glyph.width
        anchors.verticalCenter: parent.verticalCenter

        Label {
            text: button.text
            color: Theme.ink
            font.pixelSize: Math.round(16 * button.unit)
            font.bold: true
        }
        Label {
            visible: text !== ""
            text: button.command.key
            color: Theme.ink
            font.pixelSize: Math.round(11 * button.unit)
        }
    }
    Rectangle {
        x: parent.width - width - Math.round(7 * button.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(30 * button.unit)
        height: width
        radius: width / 2
        visible: button.count >= 0
        color: Theme.ink

        Label {
            anchors.centerIn: parent
            text: button.count
            color: Theme.ivory
            font.pixelSize: Math.round(16 * button.unit)
            font.bold: true
        }
    }
}
