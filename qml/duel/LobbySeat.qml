import QtQuick
import Lianliankan

// One seat of the lobby. Only the host can change it.
Rectangle {
    id: card

    required property int index
    readonly property NamedRacer racer: NamedRacer {
        seat: card.index
    }
    readonly property string condition: {
        if (racer.level)
            return Duel.isHost ? "" : Names.of(racer.level);
        const readiness = racer.isAway ? qsTr("Connection lost") : racer.isReady ? qsTr("Is ready") : qsTr("Not ready yet");
        return Duel.isLive ? (racer.isHost ? qsTr("Host") + " · " : "") + readiness : "";
    }
    readonly property string note: [condition, racer.wins > 0 ? racer.tally : ""].filter(Boolean).join(" · ")

    height: 54
    radius: Theme.radius
    color: Duel.isLive && racer.isReady && !racer.level ? Theme.lit : Theme.chrome
    border.color: Theme.line

    Accessible.role: Accessible.ListItem
    Accessible.name: [racer.title, racer.team, note].filter(Boolean).join(", ")

    Portrait {
        x: 6
        y: 6
        width: 42
        racer: card.racer
    }
    Column {
        x: 56
        anchors.verticalCenter: parent.verticalCenter
        width: controls.x - x - 4

        Label {
            width: parent.width
            text: card.racer.title
            font.pixelSize: 15
            font.bold: true
        }
        Label {
            width: parent.width
            visible: text !== ""
            text: card.note
            color: card.racer.isAway ? Theme.danger : Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }
    Row {
        id: controls

        x: card.width - width - 6
        anchors.verticalCenter: parent.verticalCenter
        spacing: 5

        DropDown {
            width: 116
            visible: Duel.isHost && card.racer.level !== ""
            label: qsTr("Level of %1").arg(card.racer.title)
            keys: Catalogue.rivalLevels
            current: card.racer.level
            onChosen: key => card.racer.chooseLevel(key)
        }
        Pressable {
            id: team

            width: 46
            height: Theme.target
            visible: Duel.teams
            enabled: Duel.isHost
            text: card.racer.isBlue ? qsTr("Blue") : qsTr("Red")
            onClicked: card.racer.changeTeam()

            Accessible.name: card.racer.title + ": " + card.racer.team

            contentItem: Label {
                text: team.text
                horizontalAlignment: Text.AlignHCenter
                color: Theme.ivory
                font.bold: true
            }

            background: Rectangle {
                radius: Theme.radius
                color: Qt.darker(card.racer.isBlue ? Theme.blueTeam : Theme.redTeam, team.hovered ? 1.6 : 1.35)

                FocusRing {
                    visible: team.visualFocus
                }
            }
        }
        Button {
            visible: Duel.isHost && card.index > 0
            text: qsTr("Remove %1").arg(card.racer.title)
            glyph: "close"
            showsText: false
            onClicked: card.racer.remove()
        }
    }
}
