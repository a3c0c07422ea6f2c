import QtQuick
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
            //: A noun: the player who opened the room.
            return racer.isHost ? qsTr("Host") : "";
        return Room.isTogether ? "" : DuelTitles.of(Progress.duelTitle);
    }
    readonly property bool showsReadiness: Room.isLive && holdsPerson && !racer.isAtKeyboard
    readonly property string readiness: !showsReadiness ? "" : racer.isAway ? qsTr("Connection lost") : racer.isReady ? qsTr("Is ready") : qsTr("Not ready yet")
    //: The player begins with this many pairs already gone.
    readonly property string headStart: !Room.isTogether && racer.headStart > 0 ? qsTr("%n pair(s) ahead", "", racer.headStart) : ""
    readonly property string note: [role, readiness, headStart, !Room.isTogether && racer.wins > 0 ? racer.tally : ""].filter(Boolean).join(" · ")
    // Controls that would leave too little room for the name get a line of their own.
    readonly property bool isStacked: width - words.x - controls.width - 11 < Theme.scaled(68)
    readonly property int nameLineHeight: height - (isStacked ? controls.height + 4 : 0)

    implicitHeight: 12 + Math.max(portrait.height, words.height) + (isStacked ? controls.height + 4 : 0)
    radius: Theme.radius
    color: racer.isWaiting ? Theme.lit : Theme.chrome
    border.color: Theme.line

    Accessible.role: Accessible.ListItem
    Accessible.name: [racer.title, racer.team, note].filter(Boolean).join(", ")

    Portrait {
        id: portrait

        x: 6
        y: Math.round((card.nameLineHeight - height) / 2)
        size: Theme.target + 8
        racer: card.racer
    }
    Column {
        id: words

        x: portrait.size + 14
        y: Math.round((card.nameLineHeight - height) / 2)
        width: (card.isStacked ? card.width - 6 : controls.x - 5) - x

        FittedLabel {
            width: parent.width
            //: %1 is the player's own name.
            text: card.racer.isOwn && Settings.playerName ? qsTr("%1 (you)").arg(Settings.playerName) : card.racer.title

            size: Theme.scaled(15)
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
    Row {
        id: controls

        x: card.width - width - 6
        y: card.isStacked ? card.height - height - 6 : Math.round((card.height - height) / 2)
        spacing: 5

        Button {
            visible: card.racer.isOwn
            text: qsTr("Name and Face…")
            glyph: showsText ? "" : "edit"
            // A player who has not given a name yet is shown the button's words.
            showsText: Settings.playerName === ""
            onClicked: Actions.openDialog("room/PlayerDialog")
        }
        DropDown {
            width: Math.max(Theme.scaled(116), Math.min(Theme.scaled(150), implicitContentWidth + leftPadding + rightPadding))
            visible: Room.isHost && !Room.isTogether && card.racer.level !== ""
            //: %1 is the name of a computer player. The level is its strength.
            label: qsTr("Level of %1").arg(card.racer.title)
            keys: Catalogue.rivalLevels
            current: card.racer.level
            onChosen: key => card.racer.chooseLevel(key)
        }
        Pressable {
            id: team

            implicitWidth: Math.max(Theme.scaled(46), Math.min(Theme.scaled(92), teamName.fullWidth + Theme.scaled(8)))
            implicitHeight: Theme.target
            visible: Room.teams && !Room.isTogether
            enabled: Room.isHost
            whyOff: qsTranslate("RoundOptions", "Only the host can change this.")
            text: {
                if (card.racer.isBlue)
                    //: The blue team.
                    return qsTr("Blue");
                //: The red team.
                return qsTr("Red");
            }
            onClicked: card.racer.changeTeam()

            //: %1 is a player's name, and %2 is a team, such as "Red team".
            Accessible.name: qsTr("%1: %2").arg(card.racer.title).arg(card.racer.team)

            contentItem: FittedLabel {
                id: teamName

                leftPadding: 3
                rightPadding: 3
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
            //: A button. %1 is the name of a player or a watcher.
            text: qsTr("Remove %1").arg(card.racer.title)
            glyph: "close"
            showsText: false
            onClicked: card.racer.remove()
        }
    }
}
