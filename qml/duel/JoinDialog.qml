pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// The dialog for joining a room. The network is searched only while it is open.
Dialog {
    id: dialog

    readonly property bool isJoining: Duel.stage === Duel.Joining
    readonly property bool hasJoined: Duel.isLive && !isJoining
    property bool hasTried: false

    function join(): void {
        if (!address.text.trim())
            return address.forceActiveFocus();
        if (!code.text.trim())
            return code.forceActiveFocus();
        hasTried = true;
        Duel.join(address.text, code.text);
    }

    title: qsTr("Join a Room")
    onVisibleChanged: Duel.lookForRooms(visible)
    onHasJoinedChanged: accept()
    onRejected: {
        if (isJoining)
            Duel.leave();
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: dialog.isJoining ? qsTr("Joining…") : qsTr("Join")
            primary: true
            onClicked: dialog.join()
        }
    ]

    Paragraph {
        text: Duel.foundNames.length > 0 ? qsTr("Pick a room, and enter the code that its host sees.") : qsTr("Looking for rooms on your network… If none shows, type the address that the host sees.")
        color: Theme.muted

        Layout.fillWidth: true
    }
    Repeater {
        model: Duel.foundAddresses.length

        Button {
            required property int index
            readonly property string place: Duel.foundAddresses[index] ?? ""

            clip: true
            text: [Duel.foundNames[index], place].filter(Boolean).join("  ·  ")
            glyph: "network"
            lit: address.text === place
            onClicked: {
                address.text = place;
                code.forceActiveFocus();
            }

            Layout.fillWidth: true
        }
    }
    FormRow {
        label: qsTr("Address")

        TextField {
            id: address

            objectName: "address"
            implicitWidth: Theme.scaled(230)
            focus: true
            maximumLength: 300
            placeholderText: "192.168.1.5:47015"
            inputMethodHints: Qt.ImhUrlCharactersOnly
            onAccepted: dialog.join()

            Accessible.name: qsTr("Address")
        }
    }
    FormRow {
        label: qsTr("Room code")

        TextField {
            id: code

            objectName: "roomCode"
            implicitWidth: Theme.scaled(230)
            maximumLength: 40
            inputMethodHints: Qt.ImhPreferNumbers
            onAccepted: dialog.join()

            Accessible.name: qsTr("Room code")
        }
    }
    Paragraph {
        visible: dialog.hasTried && text !== ""
        text: Duel.trouble
        color: Theme.danger

        Layout.fillWidth: true
    }
}
