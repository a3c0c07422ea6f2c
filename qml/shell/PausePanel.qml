import QtQuick
import Lianliankan

// This panel covers a paused game, or a board that was dealt unasked and waits for the player.
Panel {
    id: panel

    // Only the page of a tile game for one player gives a seat.
    property Seat seat
    readonly property bool isReady: seat !== null && seat.game.isUnstarted && (seat.game.singleBoard || seat.game.mode === "journey")

    title: isReady ? qsTr("Ready When You Are") : qsTr("Paused")
    message: isReady ? (seat.game.isRelaxed ? qsTr("The tiles show when you press Play.") : qsTr("The clock starts when you press Play.")) : ""
    alsoSpoken: goalLine.text
    glyph: isReady ? "play" : "pause"

    buttons: [
        Button {
            action: Actions.chooseGame
        },
        Button {
            action: Actions.pause
            //: A button that starts the game.
            text: panel.isReady ? qsTr("Play") : Actions.pause.text
            glyph: "play"
            primary: true
            focus: true
        }
    ]

    GoalLine {
        id: goalLine

        goal: panel.seat?.game.goal ?? ""
        count: panel.seat?.game.goalCount ?? 0
        visible: text !== ""
        text: panel.seat?.game.trailLevel ? sentence : ""
    }
}
