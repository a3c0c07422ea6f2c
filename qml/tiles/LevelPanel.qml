import QtQuick
import Lianliankan

Panel {
    id: panel

    required property Seat seat

    title: qsTr("Level %1 Cleared").arg(seat.game.level)
    message: seat.game.mode === "journey" ? qsTr("“%1” is in your gallery.").arg(Names.scene(seat.game.level)) : ""
    glyph: "star"
    isResult: true

    buttons: Button {
        text: qsTr("Next Level")
        primary: true
        focus: true
        onClicked: panel.seat.game.nextLevel()
    }

    BonusLines {
        seat: panel.seat
    }
}
