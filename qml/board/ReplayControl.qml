import QtQuick
import Lianliankan

Button {
    text: qsTr("Stop Replay")
    glyph: "close"
    focus: true
    onClicked: Game.stopReplay()

    Keys.onEscapePressed: Game.stopReplay()
}
