import QtQuick
import Lianliankan

Button {
    required property Seat seat

    text: qsTr("Stop Replay")
    glyph: "close"
    focus: true
    onClicked: seat.game.stopReplay()

    Keys.onEscapePressed: seat.game.stopReplay()
}
