import QtQuick
import QtQuick.Layouts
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

    implicitHeight: parts.implicitHeight + 2 * parts.anchors.margins
    radius: Theme.radius
    color: Duel.isLive && racer.isReady && !racer.level ? Theme.lit : Theme.chrome
    border.color: Theme.line

    Accessible.role: Accessible.ListItem
    Accessible.name: [racer.title, racer.team, note].filter(Boolean).join(", ")

    RowLayout {
        id: parts

        anchors.fill: parent
        anchors.margins: 6
        spacing: 5

        Portrait {
            size: Theme.target + 8
            racer: card.racer

            Layout.rightMargin: 3
        }
        ColumnLayout {
            spacing: 0

            Layout.fillHeight: false

            Label {
                text: card.racer.title
                font.pixelSize: Theme.scaled(15)
                font.bold: true

                Layout.fillWidth: true
            }
            Label {
                visible: text !== ""
                text: card.note
                wrapMode: Text.Wrap
                color: card.racer.isAway ? Theme.danger : Theme.muted
                font.pixelSize: Theme.smallSize

                Layout.fillWidth: true
            }
        }
        DropDown {
            visible: Duel.isHost && card.racer.level !== ""
            label: qsTr("Level of %1").arg(card.racer.title)
            keys: Catalogue.rivalLevels
            current: card.racer.level
            onChosen: key => card.racer.chooseLevel(key)

            Layout.preferredWidth: Theme.scaled(116)
        }
        Pressable {
            id: team

            implicitWidth: Theme.scaled(46)
            implicitHeight: Theme.target
            visible: Duel.teams
            enabled: Duel.isHost
            whyOff: qsTranslate("DuelOptions", "Only the host can change this.")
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
                color: Qt.darker(card.racer.isBlue ? Theme.blueTeam : Theme.redTeam, team.hovered ? 1.7 : 1.4)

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
