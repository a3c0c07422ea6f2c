import QtQuick
import Lianliankan

MenuEntries {
    ChoiceMenu {
        title: qsTr("Arcade Difficulty")
        keys: Catalogue.difficulties
        current: Settings.difficulty
        onChosen: key => TileStarter.chooseDifficulty(key)
    }
    MenuEntry {
        command: Actions.classicMap
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.music
    }
    MenuEntry {
        command: Actions.changeMusic
    }
    MusicMenu {
    }
    VolumeMenu {
        title: qsTr("Music Volume")
        setting: "volume"
    }
    MenuEntry {
        command: Actions.effects
    }
    VolumeMenu {
        title: qsTr("Effects Volume")
        setting: "effects_volume"
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.chooseLook
    }
    MenuEntry {
        command: Actions.showToolbar
    }
    MenuEntry {
        command: Actions.fullScreen
    }
    MenuSeparator {
    }
    ChoiceMenu {
        title: qsTr("Language")
        keys: ["system", ...Languages.tags()]
        names: [qsTr("Follow the System"), ...Languages.names()]
        current: Languages.chosen
        onChosen: key => Settings.set("language", key)
    }
    MenuEntry {
        command: Actions.preferences
    }
}
