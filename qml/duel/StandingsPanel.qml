pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// How a round has ended, and the tally.
Panel {
    id: panel

    readonly property Racer own: Racer {
    }
    readonly property Racer winner: Racer {
        seat: Duel.ranking[0] ?? 0
    }

    title: {
        if (!Duel.hasWinner)
            return qsTr("No Result");
        if (Duel.teams)
            return Duel.isOnWinningSide ? qsTr("Your Team Wins!") : qsTr("The Other Team Wins");
        return own.hasWon ? qsTr("You Win!") : qsTr("You Came in at No. %1").arg(own.rank);
    }
    message: Duel.trouble || (!Duel.isLive ? "" : !Duel.hasTwoSides ? qsTr("Too few are left for another round.") : own.isReady ? qsTr("Waiting for the others…") : "")
    alsoSpoken: own.hasWon || !Duel.hasWinner ? "" : qsTr("%1 wins.").arg(winner.name)
    glyph: own.hasWon ? "trophy" : "flag"
    isResult: true

    buttons: [
        Button {
            action: Actions.chooseGame
        },
        Button {
            text: qsTr("Lobby")
            glyph: "people"
            onClicked: Duel.showLobby()
        },
        Button {
            text: qsTr("Play Again")
            glyph: panel.own.isReady ? "check" : ""
            primary: true
            focus: true
            onClicked: Duel.setReady(!panel.own.isReady)
        }
    ]

    ColumnLayout {
        spacing: 1

        Repeater {
            model: Duel.ranking.length

            StandingsRow {
                // The rows are lower in a low window, so that all of them are in sight if they can be.
                portraitSize: Math.max(Theme.scaled(18), Math.min(Theme.scaled(32), (panel.Window.height - Theme.scaled(260)) / Duel.ranking.length - 5))

                Layout.fillWidth: true
            }
        }
    }
    UnrankedNote {
        visible: App.unranked !== "" && Duel.hasResult
    }
    Paragraph {
        visible: !Duel.hasResult
        text: Duel.hasWinner ? qsTr("This round sets no record.") : qsTr("A connection was lost, or the last player left in made no match.")
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        font.pixelSize: Theme.smallSize

        Layout.fillWidth: true
    }
}
