import QtQuick
import QtQuick.Layouts
import Lianliankan

// The lobby's footer stays in sight while the rest scrolls. It says what the round is waiting for, above the buttons.
Item {
    id: footer

    required property bool isNarrow
    readonly property alias mainButton: mainButton
    required property bool hasPeopleSeated
    readonly property string whyNoRound: {
        if (Room.seatCount < 2)
            return qsTr("A round needs two players.");
        return hasPeopleSeated ? qsTr("Each team needs a player.") : qsTr("A round needs a person in one of the seats.");
    }

    implicitHeight: buttons.y + buttons.height

    Layout.fillWidth: true

    Paragraph {
        id: status

        width: footer.width
        visible: text !== ""
        horizontalAlignment: Text.AlignRight
        color: Theme.muted
        text: {
            if (Room.isCutOff)
                return qsTr("The connection is lost. Trying again…");
            if (!Room.canStart)
                return footer.whyNoRound;
            if (!Room.hasSeat)
                return qsTr("You will watch the next round.");
            return Room.isLive ? qsTr("The round begins when everyone is ready.") : "";
        }
    }

    RowLayout {
        id: buttons

        y: status.visible ? status.height + 8 : 0
        width: footer.width
        spacing: 0

        BackAndRules {
            id: ways

            showsText: !footer.isNarrow && widthWithText + Theme.scaled(8) + choices.unwrappedWidth <= footer.width
        }
        Item {
            Layout.fillWidth: true
        }
        ButtonRow {
            id: choices

            Layout.maximumWidth: footer.width - ways.width - Theme.scaled(4)

            Button {
                text: Room.isHost ? qsTr("Close Room") : qsTr("Leave Room")
                visible: Room.isLive
                onClicked: Room.leave()

                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
            }
            Button {
                id: mainButton

                text: {
                    if (!Room.hasSeat)
                        //: A button with which a watcher becomes a player.
                        return qsTr("Take a Seat");
                    if (!Room.isLive)
                        //: A button that starts the round.
                        return qsTr("Start");
                    if (Room.isReady)
                        //: A button with which the player takes back "I am ready".
                        return qsTr("Not Ready");
                    //: A button with which the player says "I am ready".
                    return qsTr("Ready");
                }
                glyph: !Room.hasSeat ? "seat" : !Room.isLive ? "flag" : Room.isReady ? "close" : "check"
                primary: !Room.isReady
                enabled: Room.hasSeat ? Room.canStart || Room.isReady : !Room.isFull
                whyOff: Room.hasSeat ? footer.whyNoRound : qsTr("Every seat is taken.")
                onClicked: Room.hasSeat ? Room.setReady(!Room.isReady) : Room.sit(true)

                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
            }
        }
    }
}
