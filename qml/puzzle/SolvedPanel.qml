import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card ends a puzzle. It shows what the first try did to the rating, and leads on to the next puzzle.
Panel {
    id: panel

    readonly property bool isLow: mostHeight < Theme.scaled(400)

    //: This is the title of the card that follows a puzzle.
    title: qsTr("Solved")
    message: {
        if (!Puzzles.isRated)
            return qsTr("This was practice, so your rating stays as it is.");
        return Puzzles.isMissed ? qsTr("You got there, but the first try was a miss.") : qsTr("You solved it at the first try.");
    }
    alsoSpoken: Puzzles.isRated ? [rating.text, words.change, nextGrade.text].filter(Boolean).join(" ") : ""
    glyph: "check"
    isResult: true

    buttons: [
        Button {
            action: Actions.chooseGame
            glyph: "home"
        },
        Button {
            //: This copies the puzzle's code, to send to a friend.
            text: qsTr("Copy Code")
            glyph: "copy"
            onClicked: Actions.game.copyCode()
        },
        Button {
            //: This plays the player's own moves back.
            text: qsTr("Watch Replay")
            glyph: "replay"
            onClicked: Review.openReplay()
        },
        Button {
            //: A button that starts another puzzle.
            text: qsTr("Next Puzzle")
            glyph: "play"
            primary: true
            focus: true
            onClicked: App.newGame()
        }
    ]

    TryWords {
        id: words
    }

    Row {
        visible: Puzzles.isRated
        spacing: Theme.scaled(10)

        Layout.alignment: Qt.AlignHCenter

        FittedLabel {
            id: rating

            width: Math.min(fullWidth, panel.innerWidth - change.width - Theme.scaled(10))
            //: %1 is the player's rating in Puzzles, such as 1240.
            text: qsTr("Rating %1").arg(Puzzles.rating)
            size: Theme.scaled(panel.isLow ? 20 : 26)
            font.bold: true

            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
        Paragraph {
            id: change

            objectName: "ratingChange"
            anchors.baseline: rating.baseline
            visible: text !== ""
            text: words.change
            color: Puzzles.ratingChange > 0 ? Theme.accent : Theme.danger
            font.pixelSize: rating.size
            font.bold: true
        }
    }
    RatingChart {
        visible: Puzzles.isRated && !panel.isLow
        mostTries: 20

        Layout.fillWidth: true
        Layout.preferredHeight: Theme.scaled(120)
    }
    Paragraph {
        id: nextGrade

        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        //: %1 says how hard the next puzzle is, from 1 to 5.
        text: Puzzles.isRated && Puzzles.nextGrade !== Puzzles.grade ? qsTr("The next puzzle is of grade %1.").arg(Puzzles.nextGrade) : ""
        color: Theme.muted

        Layout.fillWidth: true
    }
}
