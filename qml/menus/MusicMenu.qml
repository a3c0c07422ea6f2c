import QtQuick
import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.music
    }
    MenuEntry {
        command: Actions.changeMusic
    }
    MenuEntry {
        command: Actions.musicPlayer
    }
    Menu {
        title: qsTr("Playback")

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
    VolumeMenu {
        title: qsTr("Music Volume")
        setting: "volume"
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.effects
    }
    VolumeMenu {
        title: qsTr("Effects Volume")
        setting: "effects_volume"
    }
}
