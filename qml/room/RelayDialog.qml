import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks for the address of the player's own relay, which takes the place of the public ones.
Dialog {
    id: dialog

    property string problem

    function choose(relay: string): void {
        if (RoomAccess.setRelay(relay))
            return accept();
        problem = qsTr("This is not the address of a relay. One begins with https:// or http://.");
        Notices.spoken(problem);
    }

    //: A server that passes on the data between players.
    title: qsTr("Relay")
    bodyWidth: Theme.scaled(460)

    leftButtons: Button {
        visible: RoomAccess.relay !== ""
        text: qsTr("Use Public Relays")
        onClicked: dialog.choose("")
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("OK")
            primary: true
            onClicked: dialog.choose(address.text.trim())
        }
    ]

    Paragraph {
        text: qsTr("A relay is a server that helps friends reach your room over the internet. Leave this empty for the public relays, or enter the address of one that you or a friend runs.")

        Layout.fillWidth: true
    }
    TextField {
        id: address

        objectName: "relay"
        focus: true
        maximumLength: 300
        placeholderText: "https://relay.example.org"
        inputMethodHints: Qt.ImhUrlCharactersOnly
        onAccepted: dialog.choose(text.trim())
        onTextEdited: dialog.problem = ""
        Component.onCompleted: text = RoomAccess.relay

        Layout.fillWidth: true
        Accessible.name: qsTr("Address of the relay")
    }
    Paragraph {
        visible: text !== ""
        text: dialog.problem
        color: Theme.danger

        Layout.fillWidth: true
    }
}
