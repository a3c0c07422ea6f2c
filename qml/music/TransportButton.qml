import QtQuick
import Lianliankan

// One of the playback buttons of the music player.
Button {
    id: button

    required property GameAction command

    action: command
    glyph: command.glyph
    showsText: false
    lit: command.ticked

    Accessible.checkable: command.toggles
    Accessible.checked: command.ticked

    Loader {
        anchors.fill: parent
        active: button.hovered
        source: "../controls/ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.command.tip())
    }
}
