import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks before a game in progress is restarted, or is replaced by a new or loaded one. If the game is a
// live room, it asks about the room.
Dialog {
    id: dialog

    readonly property bool restarts: App.reasonToGiveUp === "restarted"
    readonly property bool endsRoom: App.liveMode !== "" && App.modeToGiveUp === App.liveMode

    title: {
        if (endsRoom)
            return Room.isHost ? qsTr("Close the Room?") : qsTr("Leave the Room?");
        return restarts ? qsTr("Restart This Board?") : qsTr("End the Game in Progress?");
    }
    onAccepted: App.answer(true)
    onRejected: App.answer(false)

    buttons: [
        Button {
            text: dialog.endsRoom ? qsTr("Stay") : qsTr("Keep Playing")
            // The harmless button has the focus, because the player may still be pressing Space or Enter to take tiles.
            primary: true
            focus: true
            onClicked: dialog.reject()
        },
        Button {
            text: {
                if (dialog.endsRoom)
                    return Room.isHost ? qsTr("Close Room") : qsTr("Leave Room");
                return dialog.restarts ? qsTr("Restart") : qsTr("End This Game");
            }
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        Layout.fillWidth: true
        visible: dialog.endsRoom
        text: dialog.endsRoom && Room.isHost ? qsTr("You are the host of a room. Starting another game closes it for everyone.") : qsTr("You are in a room with others. Starting another game takes you out of it.")
    }
    Paragraph {
        Layout.fillWidth: true
        visible: dialog.endsRoom && App.isInLiveRound && !Room.isTogether && !Room.isWatching
        text: qsTr("You also give up the round that is under way.")
    }
    Paragraph {
        Layout.fillWidth: true
        visible: !dialog.endsRoom
        text: dialog.restarts ? qsTr("Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.") : (App.reasonToGiveUp === "loaded" ? qsTr("Your %1 game is not finished. Loading the saved game ends it.") : qsTr("Your %1 game is not finished. Starting another one ends it.")).arg(Modes.nameOf(App.modeToGiveUp))
    }
}
