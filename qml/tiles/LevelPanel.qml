import QtQuick
import QtQuick.Layouts
import Lianliankan

// This panel shows between two levels, with what the cleared one earned and the next one's sliding, if that is new.
// After a picture level of the Journey it also offers that picture's trail.
Panel {
    id: panel

    required property Seat seat
    readonly property bool isJourney: seat.game.mode === "journey"

    //: %1 is the number of a level, such as 3 or 3-2.
    title: qsTr("Level %1 Cleared").arg(seat.game.clearedLevel)
    //: %1 is the name of a picture.
    message: isJourney ? qsTr("“%1” is in your gallery.").arg(Names.scene(seat.game.clearedLevel)) : ""
    alsoSpoken: [isJourney ? stars.spoken : "", look.words, seat.game.newShift !== "" ? words.text : ""].filter(Boolean).join(" ")
    glyph: "star"
    isResult: true
    onBackgroundClicked: seat.game.nextLevel()

    buttons: [
        QuietButton {
            action: Actions.review
            glyph: "review"
            visible: enabled
        },
        TrailButton {
            visible: panel.isJourney
            picture: panel.seat.game.clearedLevel
        },
        Button {
            //: A button that starts the next level.
            text: qsTr("Next Level")
            primary: true
            focus: true
            onClicked: panel.seat.game.nextLevel()
        }
    ]

    EarnedStars {
        id: stars

        visible: panel.isJourney
        game: panel.seat.game
    }
    UnlockedLook {
        id: look

        look: panel.seat.game.unlockedLook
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

                //: A heading over the next level's goal or sliding.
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
