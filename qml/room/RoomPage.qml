import QtQuick
import Lianliankan

// This page shows a room of Duel or Together: its lobby, or a round.
GamePage {
    readonly property RoundView round: view.item as RoundView
    readonly property string question: RoomAccess.question

    isCelebrating: round?.isCelebrating ?? false
    messageArea: round?.messageArea ?? (view.item as Lobby)?.messageArea ?? Qt.rect(0, 0, width, height)
    onQuestionChanged: asker.restart()

    Loader {
        id: view

        anchors.fill: parent
        focus: true
        source: {
            if (Room.stage === Room.Lobby)
                return "Lobby.qml";
            if (Room.stage === Room.Joining)
                return "JoiningPanel.qml";
            return Room.isTogether ? "TogetherView.qml" : "RaceView.qml";
        }
    }

    // The question waits a moment, so that the dialog of the one before it has gone.
    Timer {
        id: asker

        interval: 1
        running: true
        onTriggered: {
            if (RoomAccess.question)
                Actions.openDialog("room/RelayQuestionDialog");
        }
    }
}
