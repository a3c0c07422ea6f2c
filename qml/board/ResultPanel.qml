import QtQuick
import Lianliankan

Panel {
    id: panel

    readonly property bool won: Game.phase === Game.Won

    title: !won ? qsTr("Game Over") : Game.singleBoard ? qsTr("Board Cleared") : qsTr("Victory!")
    message: Names.ending()
    glyph: won ? "trophy" : Game.phase === Game.TimeUp ? "clock" : "warning"
    isResult: true

    buttons: [
        Button {
            action: Actions.chooseGame
        },
        Button {
            text: qsTr("Watch Replay")
            glyph: "replay"
            showsText: !panel.isNarrow
            visible: Game.canReplay
            onClicked: Game.startReplay()
        },
        Button {
            text: Game.mode === "daily" || Game.mode === "journey" && !panel.won ? qsTr("Try Again") : qsTr("New Game")
            primary: true
            focus: true
            onClicked: App.newGame()
        }
    ]

    Figure {
        visible: !panel.won
        label: qsTr("Level reached")
        value: String(Game.level)
    }
    Figure {
        visible: Game.mode === "daily"
        label: qsTr("Days in a row")
        value: String(Progress.dailyStreak)
    }
    BonusLines {
    }
}
