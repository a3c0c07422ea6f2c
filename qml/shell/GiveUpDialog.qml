import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks before a game in progress is restarted, or is replaced by a new or loaded one. If the game is a
// live room, it asks about the room. A puzzle is in progress only during its first try.
Dialog {
    id: dialog

    readonly property bool restarts: App.reasonToGiveUp === "restarted"
    readonly property bool endsRoom: App.liveMode !== "" && App.modeToGiveUp === App.liveMode
    readonly property bool missesPuzzle: App.modeToGiveUp === "puzzle"

    title: {
        if (endsRoom)
            return Room.isHost ? qsTr("Close the Room?") : qsTr("Leave the Room?");
        if (missesPuzzle)
            return qsTr("Give Up This Puzzle?");
        return restarts ? qsTr("Restart This Board?") : qsTr("End the Game in Progress?");
    }
    onAccepted: App.answer(true)
    onRejected: App.answer(false)

    buttons: [
        Button {
            //: A button that cancels leaving.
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
                if (dialog.missesPuzzle)
                    return qsTr("Give Up");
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
        visible: dialog.missesPuzzle
        text: qsTr("This is your first try at this puzzle. Giving up counts as a miss in your rating.")
    }
    Paragraph {
        Layout.fillWidth: true
        visible: !dialog.endsRoom && !dialog.missesPuzzle
        text: {
            if (dialog.restarts)
                return qsTr("Every tile goes back to where it began, and the clock to zero. A restarted board sets no best time.");
            const mode = Modes.nameOf(App.modeToGiveUp);
            if (App.reasonToGiveUp === "loaded") {
                //: %1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.
                return qsTr("Your %1 game is not finished. Loading the saved game ends it.").arg(mode);
            }
            //: %1 is the name of a mode, such as Classic. It cannot be inflected, so it may stand in quotation marks.
            return qsTr("Your %1 game is not finished. Starting another one ends it.").arg(mode);
        }
    }
}
