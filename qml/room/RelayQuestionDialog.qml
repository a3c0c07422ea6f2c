import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks before the game first uses the internet, and before it uses a relay that the player does not know.
Dialog {
    id: dialog

    readonly property string question: RoomAccess.question
    readonly property bool isUnknownRelay: question === "unknown-relay"

    title: isUnknownRelay ? qsTr("Use This Relay?") : qsTr("Play Over the Internet?")
    bodyWidth: Theme.scaled(480)
    onAccepted: RoomAccess.answer(true)
    onRejected: RoomAccess.answer(false)
    onQuestionChanged: {
        if (!question)
            close();
    }

    leftButtons: Button {
        visible: dialog.question === "host"
        text: qsTranslate("Lobby", "Change Relay…")
        onClicked: Actions.openDialog("room/RelayDialog")
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            // Enter has just sent the invite off, and a second press must not accept a stranger's relay.
            focus: dialog.question !== "host"
            onClicked: dialog.reject()
        },
        Button {
            text: dialog.question === "host" ? qsTr("Make the Invite") : qsTr("Join the Room")
            primary: true
            focus: dialog.question === "host"
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        text: qsTr("The game is encrypted, but the others in the room can learn your internet address. Play with people you know.")

        Layout.fillWidth: true
    }
    Paragraph {
        text: {
            if (dialog.isUnknownRelay)
                return qsTr("This invite goes through a relay that is neither a public one nor your own. Whoever runs it sees your address, but cannot read the game. Join only if you trust the sender.");
            if (RoomAccess.areRelaysPublic)
                return qsTr("A public relay brings you together. It sees your address, but cannot read the game. It is run by number 0, the makers of iroh, who do not promise that it works.");
            return qsTr("Your own relay brings you together. It sees your address, but cannot read the game.");
        }

        Layout.fillWidth: true
    }
    Rectangle {
        implicitHeight: relays.height + 2 * relays.y
        radius: Theme.radius
        color: Theme.chrome
        border.color: Theme.line

        Layout.fillWidth: true

        Paragraph {
            id: relays

            x: 12
            y: 8
            width: parent.width - 2 * x
            text: Array.from(RoomAccess.questionRelays).join("\n")
            font.pixelSize: RoomAccess.questionRelays.length > 1 ? Theme.smallSize : Theme.textSize
            font.bold: dialog.isUnknownRelay
        }
    }
}
