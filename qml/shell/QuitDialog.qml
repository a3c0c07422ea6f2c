import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks before quitting would end the player's part in a room, or lose files that could not be written.
Dialog {
    id: dialog

    readonly property bool isInRoom: App.liveMode !== ""
    readonly property bool losesRound: App.isInLiveRound && !Room.isTogether && !Room.isWatching
    readonly property bool losesNothing: App.unwritten === "" && !isInRoom

    title: qsTr("Quit the Game?")
    onAccepted: Actions.quitConfirmed()

    buttons: [
        Button {
            //: A button that cancels leaving.
            text: qsTr("Stay")
            // The harmless button has the focus, because the player may still be pressing Space or Enter to take tiles.
            primary: true
            focus: true
            onClicked: dialog.reject()
        },
        Button {
            //: A button that quits the game.
            text: dialog.losesNothing ? qsTr("Quit") : qsTr("Quit Anyway")
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        Layout.fillWidth: true
        visible: dialog.losesRound
        text: qsTr("A Duel round with other players is under way. If you quit, you give it up.")
    }
    Paragraph {
        Layout.fillWidth: true
        visible: dialog.isInRoom && (Room.isHost || !dialog.losesRound)
        text: dialog.isInRoom && Room.isHost ? qsTr("You are the host of a room. If you quit, it closes for everyone.") : qsTr("You are in a room with others. If you quit, they play on without you.")
    }
    Paragraph {
        Layout.fillWidth: true
        visible: App.unwritten !== ""
        text: App.unwritten
    }
    Paragraph {
        Layout.fillWidth: true
        visible: App.unwritten !== ""
        text: qsTr("If you quit now, what has not been written is lost. If you stay, the game keeps trying.")
    }
    Paragraph {
        Layout.fillWidth: true
        visible: dialog.losesNothing
        text: qsTr("Everything is stored now, so quitting loses nothing.")
    }
}
