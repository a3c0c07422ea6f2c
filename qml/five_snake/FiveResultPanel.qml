import QtQuick
import Lianliankan

// This panel shows the result when a game of Five & Snake has ended.
Panel {
    readonly property bool won: FiveSnake.stage === FiveSnake.CourseCleared

    title: won ? qsTr("Victory!") : qsTr("Game Over")
    message: Actions.ending
    glyph: won ? "trophy" : "warning"
    isResult: true

    buttons: [
        Button {
            //: A button that leaves the finished game.
            text: qsTr("Back")
            glyph: "back"
            onClicked: App.choose("five-snake")
        },
        Button {
            text: qsTr("Play Again")
            primary: true
            focus: true
            onClicked: App.newGame()
        }
    ]

    Figure {
        label: FiveSnake.variant === "loop" ? qsTr("Rounds won") : qsTr("Score")
        value: Names.number(FiveSnake.variant === "loop" ? FiveSnake.roundsWon : FiveSnake.score)
        strong: true
    }
    UnrankedNote {
    }
}
