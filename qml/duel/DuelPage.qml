import QtQuick
import Lianliankan

// A duel: its lobby, or a round.
GamePage {
    readonly property RaceView race: view.item as RaceView

    isCelebrating: race?.isCelebrating ?? false
    messageArea: race?.messageArea ?? Qt.rect(0, 0, width, height)

    Loader {
        id: view

        anchors.fill: parent
        focus: true
        source: Duel.stage === Duel.Lobby ? "Lobby.qml" : Duel.stage === Duel.Joining ? "JoiningPanel.qml" : "RaceView.qml"
    }
}
