import QtQuick
import Lianliankan

// This button of the toolbar shows the icon and caption of its `command`, and a mark if it has a cost.
Pressable {
    id: button

    required property GameAction command
    // A suggested button is lit, to catch the eye without interrupting.
    property bool isSuggested: false
    property bool showsCaption: true
    readonly property int widthWithCaption: Math.max(Theme.scaled(48), Math.ceil(caption.implicitWidth) + 2 * horizontalPadding)
    readonly property bool isLit: down || command.ticked || isSuggested && enabled
    readonly property int iconSize: Theme.scaled(14) + 10
    // The tool tip is held back after a click, because it would cover whatever the click has opened.
    property bool wasJustUsed: false

    action: command
    horizontalPadding: Theme.scaled(5)
    opacity: enabled ? 1 : Theme.dimmed
    // A click must not take the keyboard focus from the board.
    focusPolicy: Qt.TabFocus
    toggles: command.toggles
    ticked: command.ticked
    onPressed: wasJustUsed = true
    onHoveredChanged: wasJustUsed = false
    onVisualFocusChanged: wasJustUsed = false

    Accessible.description: enabled ? command.allCostWords : whyOff

    contentItem: Item {
        implicitWidth: button.showsCaption ? caption.implicitWidth : 0

        Icon {
            id: icon

            x: Math.round((parent.width - width) / 2)
            y: button.showsCaption ? 4 : Math.round((parent.height - height) / 2)
            size: button.iconSize
            name: button.command.glyph
            color: button.command.ticked ? Theme.accent : Theme.text
        }
        Icon {
            x: Math.round((parent.width + button.iconSize) / 2) - 1
            y: icon.y - 3
            size: Math.round(0.58 * button.iconSize)
            name: button.command.costWords ? "costs-" + button.command.cost : ""
            color: Theme.danger
        }
        Label {
            id: caption

            y: button.iconSize + 5
            width: parent.width
            height: Theme.scaled(16)
            visible: button.showsCaption
            horizontalAlignment: Text.AlignHCenter
            text: button.command.caption
            font.pixelSize: Theme.smallSize
        }
    }

    background: Rectangle {
        implicitWidth: Theme.scaled(48)
        implicitHeight: button.iconSize + Theme.scaled(16) + 8
        radius: Theme.radius
        color: button.isLit ? Theme.lit : Theme.hover
        visible: button.isLit || button.visualFocus || button.enabled && button.hovered
        border.width: button.visualFocus ? 2 : button.isSuggested ? 1 : 0
        border.color: Theme.accent
    }

    Loader {
        anchors.fill: parent
        active: (button.hovered || button.visualFocus) && !button.wasJustUsed
        source: "ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.command.tip())
    }
}
