import QtQuick
import Lianliankan

// This button of the music player shows only its command's icon, and has the text as a tool tip.
Button {
    id: button

    required property GameAction command

    action: command
    glyph: command.glyph
    showsText: false
    lit: command.ticked
    toggles: command.toggles
    ticked: command.ticked

    Loader {
        anchors.fill: parent
        active: button.hovered
        source: "../controls/ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.command.tip())
    }
}
