import QtQuick
import Lianliankan

// This panel shows between two levels, with what the cleared one earned and the next one's shift, if that is new.
Panel {
    id: panel

    required property Seat seat

    title: qsTr("Level %1 Cleared").arg(seat.game.level)
    message: seat.game.mode === "journey" ? qsTr("“%1” is in your gallery.").arg(Names.scene(seat.game.level)) : ""
    alsoSpoken: newShift.visible ? words.text : ""
    glyph: "star"
    isResult: true

    buttons: Button {
        text: qsTr("Next Level")
        primary: true
        focus: true
        onClicked: panel.seat.game.nextLevel()
    }

    Stars {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: panel.seat.game.mode === "journey"
        count: panel.seat.game.stars
        size: 28
    }
    UnrankedNote {
        visible: text !== "" && panel.seat.game.mode === "journey" && panel.Window.height >= 480
    }
    BonusLines {
        // A low window has no room for both the bonuses and the example of the new shift.
        visible: !newShift.visible || panel.Window.height >= 600
        seat: panel.seat
    }
    Row {
        id: newShift

        visible: panel.seat.game.newShift !== ""
        spacing: 12

        ShiftExample {
            id: example

            shift: panel.seat.game.newShift
        }
        Paragraph {
            id: words

            anchors.verticalCenter: parent.verticalCenter
            width: panel.innerWidth - example.width - 12
            text: qsTr("Next, the tiles slide:") + "\n" + Names.shift(panel.seat.game.newShift)
            font.bold: true
        }
    }
}
