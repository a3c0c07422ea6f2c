import QtQuick
import Lianliankan

// Opens the dialogs that the game itself asks for.
Item {
    Timer {
        interval: 1
        running: App.modeToGiveUp !== "" && !App.hasDialog
        onTriggered: Dialogs.open("GiveUpDialog")
    }

    Timer {
        // After a game's end the result shows first, and late key presses fall on nothing.
        interval: Names.ending() ? 1100 : 1
        running: HallOfFame.newPlace > 0 && !App.stopped
        onTriggered: Dialogs.open("NameDialog")
    }
}
