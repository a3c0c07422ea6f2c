import QtQuick
import Lianliankan

Menu {
    title: qsTr("Music Player")

    MenuEntry {
        command: Actions.musicPlayer
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.playMusic
    }
    MenuEntry {
        command: Actions.previousTrack
    }
    MenuEntry {
        command: Actions.nextTrack
    }
    MenuEntry {
        command: Actions.shuffleMusic
    }
    ChoiceMenu {
        title: qsTr("Repeat")
        keys: ["list", "track", "nothing"]
        names: [qsTr("The List"), qsTr("One Track"), qsTr("Nothing")]
        current: Settings.repeatMusic
        onChosen: key => Settings.set("repeat_music", key)
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.musicFolder
    }
    MenuEntry {
        command: Actions.defaultMusic
    }
}
