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
        //: The title of a submenu that controls the music.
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
            //: The title of a submenu that chooses what music is repeated.
            title: qsTr("Repeat")
            keys: ["list", "track", "nothing"]
            names: [
                //: A choice of what music is repeated.
                qsTr("The List"),
                //: A choice of what music is repeated.
                qsTr("One Track"),
                //: A choice of what music is repeated.
                qsTr("Nothing")]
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
