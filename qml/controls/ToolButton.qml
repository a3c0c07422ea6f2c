import QtQuick
import Lianliankan

// This button of the toolbar shows the icon, caption and cost of its `command`.
Pressable {
    id: button

    required property GameAction command
    // The tool tip is held back after a click, because it would cover whatever the click has opened.
    property bool wasJustUsed: false

    action: command
    horizontalPadding: 5
    opacity: enabled ? 1 : Theme.dimmed
    // A click must not take the keyboard focus from the board.
    focusPolicy: Qt.TabFocus
    toggles: command.toggles
    ticked: command.ticked
    onPressed: wasJustUsed = true
    onHoveredChanged: wasJustUsed = false
    onVisualFocusChanged: wasJustUsed = false

    Accessible.description: command.costWords

    contentItem: Item {
        implicitWidth: caption.implicitWidth

        Icon {
            x: Math.round((parent.width - width) / 2)
            y: 4
            size: 24
            name: button.command.glyph
            color: button.command.ticked ? Theme.accent : Theme.text
        }
        Icon {
            x: Math.round(parent.width / 2) + 11
            y: 1
            size: 14
            name: button.command.costWords ? "costs-" + button.command.cost : ""
            color: Theme.danger
        }
        Label {
            id: caption

            y: 29
            width: parent.width
            height: 16
            horizontalAlignment: Text.AlignHCenter
            text: (button.command.caption + " " + button.command.price).trim()
            font.pixelSize: 11
        }
    }

    background: Rectangle {
        implicitWidth: 52
        implicitHeight: 48
        radius: Theme.radius
        color: button.down || button.command.ticked ? Theme.lit : Theme.hover
        visible: button.down || button.command.ticked || button.visualFocus || button.enabled && button.hovered
        border.width: button.visualFocus ? 2 : 0
        border.color: Theme.accent
    }

    Loader {
        anchors.fill: parent
        active: (button.hovered || button.visualFocus) && !button.wasJustUsed
        source: "ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.command.tip())
    }
}
