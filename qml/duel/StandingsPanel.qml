pragma ComponentBehavior: Bound
import QtQuick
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
            text: qsTr("Again")
            glyph: panel.own.isReady ? "check" : ""
            primary: true
            focus: true
            onClicked: Duel.setReady(!panel.own.isReady)
        }
    ]

    UnrankedNote {
        visible: App.unranked !== "" && Duel.hasResult
    }
    Paragraph {
        width: panel.innerWidth
        visible: !Duel.hasResult
        text: Duel.hasWinner ? qsTr("This round enters no record.") : qsTr("A connection was lost, or the last one in took no pair.")
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
    Repeater {
        model: Duel.ranking.length

        Item {
            id: row

            required property int index
            readonly property NamedRacer racer: NamedRacer {
                seat: Duel.ranking[row.index] ?? 0
            }
            readonly property bool isWaiting: Duel.isLive && racer.isReady && !racer.level

            width: panel.innerWidth
            height: Math.max(20, Math.min(32, (panel.Window.height - 250) / Duel.ranking.length - 5))

            Accessible.role: Accessible.ListItem
            Accessible.name: [index + 1, racer.title, racer.team, racer.progress, racer.tally, isWaiting ? qsTr("ready") : ""].filter(Boolean).join(", ")

            Rectangle {
                anchors.fill: parent
                anchors.margins: -2
                radius: Theme.radius
                visible: row.racer.seat === 0
                color: Theme.lit
            }
            Label {
                x: 4
                height: row.height
                text: row.index + 1
                font.bold: true
            }
            Portrait {
                id: portrait

                x: 20
                width: row.height
                racer: row.racer
            }
            Label {
                x: portrait.x + portrait.width + 8
                width: progress.x - x - 6
                height: row.height
                text: row.racer.title
                font.bold: row.racer.hasWon
            }
            Label {
                id: progress

                x: row.width - width - 56
                height: row.height
                text: row.racer.progress
                color: Theme.muted
                font.pixelSize: 13
            }
            Icon {
                x: row.width - 44
                anchors.verticalCenter: parent.verticalCenter
                size: 16
                name: row.isWaiting ? "check" : "trophy"
                color: row.racer.wins > 0 || row.isWaiting ? Theme.accent : Theme.line
            }
            Label {
                x: row.width - 25
                height: row.height
                text: row.racer.wins
                font.bold: true
            }
        }
    }
}
