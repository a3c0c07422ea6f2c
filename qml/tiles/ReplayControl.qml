import QtQuick
import Lianliankan

// This button shows above the board during a replay, and stops it.
Button {
    required property Seat seat

    text: qsTr("Stop Replay")
    glyph: "close"
    focus: true
    onClicked: seat.game.stopReplay()

    Keys.onEscapePressed: seat.game.stopReplay()
}
