import QtQuick
import Lianliankan

Panel {
    id: panel

    required property Seat seat
    readonly property bool won: seat.game.phase === TileGame.Won

    title: !won ? qsTr("Game Over") : seat.game.singleBoard ? qsTr("Board Cleared") : qsTr("Victory!")
    message: Actions.ending
    glyph: won ? "trophy" : seat.game.phase === TileGame.TimeUp ? "clock" : "warning"
    isResult: true

    buttons: [
        Button {
            action: Actions.chooseGame
        },
        Button {
            text: qsTr("Watch Replay")
            glyph: "replay"
            showsText: !panel.isNarrow
            visible: panel.seat.game.canReplay
            onClicked: panel.seat.game.startReplay()
        },
        Button {
            text: panel.seat.game.mode === "daily" || panel.seat.game.mode === "journey" && !panel.won ? qsTr("Try Again") : qsTr("New Game")
            primary: true
            focus: true
            onClicked: App.newGame()
        }
    ]

    Figure {
        visible: !panel.won
        label: qsTr("Level reached")
        value: String(panel.seat.game.level)
    }
    Figure {
        visible: panel.seat.game.mode === "daily"
        label: qsTr("Days in a row")
        value: String(Progress.dailyStreak)
    }
    BonusLines {
        seat: panel.seat
    }
}
