import QtQuick
import Lianliankan

// This panel shows the result when a tile game has ended, won or lost.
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
            action: Actions.copyResult
            glyph: "copy"
            showsText: panel.Window.width >= 680
            visible: enabled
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
    Figure {
        readonly property int lead: panel.seat.game.secondsToBeat - panel.seat.clock.seconds

        visible: panel.seat.game.secondsToBeat >= 0
        label: (lead > 0 ? qsTr("You beat %1 by") : lead < 0 ? qsTr("You missed %1 by") : qsTr("You equalled %1")).arg(Names.time(panel.seat.game.secondsToBeat))
        value: lead === 0 ? "" : Names.time(Math.abs(lead))
    }
    Stars {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: panel.won && panel.seat.game.mode === "journey"
        count: panel.seat.game.stars
        size: 28
    }
    BonusLines {
        seat: panel.seat
    }
    UnrankedNote {
    }
}
