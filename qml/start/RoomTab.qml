import QtQuick
import Lianliankan

// A RoomTab is the start card's tab for a mode that is played in a room. It leads on to the lobby.
StartTab {
    id: tab

    // `nextStep` says what the lobby will ask.
    required property string nextStep

    // A round that is under way is given up only from its own page.
    offersNewGame: false
    // There is one live room at most, whichever mode it began in.
    onPlayChosen: App.choose(App.liveMode || key)
    onContinueChosen: App.choose(App.liveMode || key)

    StartNote {
        text: App.liveMode ? qsTr("You are in a room with others. Its host can change between Duel and Together in the lobby.") : tab.nextStep
    }
}
