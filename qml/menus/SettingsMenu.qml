import QtQuick
import Lianliankan

MenuEntries {
    ChoiceMenu {
        title: qsTr("Difficulty")
        keys: Catalogue.difficulties
        current: Settings.values.difficulty
        onChosen: key => TileStarter.chooseDifficulty(key)
    }
    ChoiceMenu {
        title: qsTr("Map")
        keys: ["rectangle", ...Catalogue.maps]
        current: Settings.values.map || "rectangle"
        onChosen: key => TileStarter.chooseMap(key)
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
    Menu {
        title: qsTr("Tiles")

        MenuEntry {
            text: qsTr("Animals")
            toggles: true
            ticked: Pictures.tileSet === "characters"
            onTriggered: Settings.set("tiles", "characters")
        }
        MenuEntry {
            text: qsTr("Mahjong")
            toggles: true
            ticked: Pictures.tileSet === "mahjong"
            onTriggered: Settings.set("tiles", "mahjong")
        }
        MenuEntry {
            text: qsTr("My Pictures")
            enabled: Pictures.ownTileCount > 0
            toggles: true
            ticked: Pictures.tileSet === "own"
            onTriggered: Settings.set("tiles", "own")
        }
        MenuSeparator {
        }
        MenuEntry {
            text: qsTr("Choose a Folder of Pictures…")
            glyph: "load"
            enabled: !Pictures.importing
            onTriggered: Actions.openDialog("TileFolderChooser")
        }
    }
    Menu {
        title: qsTr("Background")

        MenuEntry {
            text: qsTr("Colour…")
            onTriggered: Actions.openDialog("ColourDialog")
        }
        MenuEntry {
            text: qsTr("Picture…")
            enabled: !Pictures.importing
            onTriggered: Actions.openDialog("BackgroundChooser")
        }
        MenuEntry {
            text: qsTr("Default")
            enabled: !Pictures.defaultBackground
            onTriggered: Pictures.useDefaultBackground()
        }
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
