import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card is one seat of the lobby. The host can change any seat, and each player their own name and face.
Rectangle {
    id: card

    required property int index
    readonly property NamedMember racer: NamedMember {
        seat: card.index
    }
    readonly property bool holdsPerson: index < Room.seatCount && racer.level === ""
    readonly property string role: {
        if (racer.level)
            return Room.isTogether ? qsTr("Computer partner") : Room.isHost ? "" : Names.of(racer.level);
        if (racer.isAtKeyboard)
            return Room.isHost ? qsTr("Plays with the keys") : "";
        if (racer.isOwn && Room.sharesWindow)
            return qsTr("Plays with the mouse");
        if (Room.isLive)
            return racer.isHost ? qsTr("Host") : "";
        return Room.isTogether ? "" : DuelTitles.of(Progress.duelTitle);
    }
    readonly property bool showsReadiness: Room.isLive && holdsPerson && !racer.isAtKeyboard
    readonly property string readiness: !showsReadiness ? "" : racer.isAway ? qsTr("Connection lost") : racer.isReady ? qsTr("Is ready") : qsTr("Not ready yet")
    readonly property string headStart: !Room.isTogether && racer.headStart > 0 ? qsTr("%n pair(s) ahead", "", racer.headStart) : ""
    readonly property string note: [role, readiness, headStart, !Room.isTogether && racer.wins > 0 ? racer.tally : ""].filter(Boolean).join(" · ")

    implicitHeight: parts.implicitHeight + 2 * parts.anchors.margins
    radius: Theme.radius
    color: racer.isWaiting ? Theme.lit : Theme.chrome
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
        Column {
            Layout.fillWidth: true
            Layout.preferredWidth: 0

            Label {
                width: parent.width
                text: card.racer.isOwn && Settings.playerName ? qsTr("%1 (you)").arg(Settings.playerName) : card.racer.title
                elide: card.racer.isOwn ? Text.ElideMiddle : Text.ElideRight
                font.pixelSize: Theme.scaled(15)
                font.bold: true
            }
            Label {
                width: parent.width
                visible: text !== ""
                text: card.note
                wrapMode: Text.Wrap
                color: card.racer.isAway ? Theme.danger : Theme.muted
                font.pixelSize: Theme.smallSize
            }
        }
        Button {
            visible: card.racer.isOwn
            text: qsTr("Name and Face…")
            glyph: showsText ? "" : "edit"
            // A player who has not given a name yet is shown the button's words.
            showsText: Settings.playerName === ""
            onClicked: Actions.openDialog("room/PlayerDialog")
        }
        DropDown {
            visible: Room.isHost && !Room.isTogether && card.racer.level !== ""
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
            visible: Room.teams && !Room.isTogether
            enabled: Room.isHost
            whyOff: qsTranslate("RoundOptions", "Only the host can change this.")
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
            visible: Room.isHost && !card.racer.isOwn
            text: qsTr("Remove %1").arg(card.racer.title)
            glyph: "close"
            showsText: false
            onClicked: card.racer.remove()
        }
    }
}
