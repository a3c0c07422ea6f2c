import QtQuick
import QtQuick.Layouts
import Lianliankan

// This panel shows between two levels, with what the cleared one earned and the next one's sliding, if that is new.
Panel {
    id: panel

    required property Seat seat
    readonly property bool isJourney: seat.game.mode === "journey"

    title: qsTr("Level %1 Cleared").arg(seat.game.clearedLevel)
    message: isJourney ? qsTr("“%1” is in your gallery.").arg(Names.scene(seat.game.clearedLevel)) : ""
    alsoSpoken: seat.game.newShift !== "" ? words.text : ""
    glyph: "star"
    isResult: true
    onBackgroundClicked: seat.game.nextLevel()

    buttons: Button {
        text: qsTr("Next Level")
        primary: true
        focus: true
        onClicked: panel.seat.game.nextLevel()
    }

    Stars {
        visible: panel.isJourney
        count: panel.seat.game.stars
        size: Theme.scaled(28)

        Layout.alignment: Qt.AlignHCenter
    }
    UnrankedNote {
        visible: text !== "" && panel.isJourney
    }
    ResultColumns {
        card: panel
        hasTwoParts: panel.seat.game.newShift !== ""

        // The new sliding comes first, because it must be seen even where the card has to scroll.
        RowLayout {
            visible: panel.seat.game.newShift !== ""
            spacing: Theme.scaled(12)

            Layout.preferredWidth: panel.innerWidth

            ShiftExample {
                shift: panel.seat.game.newShift
            }
            Paragraph {
                id: words

                text: qsTr("In the next level:") + "\n" + Names.shift(panel.seat.game.newShift)
                font.bold: true

                Layout.fillWidth: true
            }
        }
        BonusLines {
            seat: panel.seat

            Layout.preferredWidth: panel.innerWidth

            BestTimeFigure {
                game: panel.seat.game
            }
        }
    }
}
