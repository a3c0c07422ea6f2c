import QtQuick
import Lianliankan

MenuEntries {
    ChoiceMenu {
        title: qsTr("Difficulty")
        keys: Catalogue.difficulties
        current: Settings.difficulty
        onChosen: key => Game.chooseDifficulty(key)
    }
    ChoiceMenu {
        title: qsTr("Map")
        keys: ["rectangle", ...Catalogue.maps]
        current: Settings.map || "rectangle"
        onChosen: key => Game.chooseMap(key)
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.music
    }
    MenuEntry {
        command: Actions.changeMusic
    }
    MenuEntry {
        command: Actions.defaultMusic
    }
    MenuEntry {
        command: Actions.effects
    }
    VolumeMenu {
    }
    MenuSeparator {
    }
    Menu {
        title: qsTr("Tiles")

        MenuEntry {
            text: qsTr("Animals")
            toggles: true
            ticked: Pictures.tileSet === "characters"
            onTriggered: Pictures.tileSet = "characters"
        }
        MenuEntry {
            text: qsTr("Mahjong")
            toggles: true
            ticked: Pictures.tileSet === "mahjong"
            onTriggered: Pictures.tileSet = "mahjong"
        }
        MenuEntry {
            text: qsTr("My Pictures")
            enabled: Pictures.ownTileCount > 0
            toggles: true
            ticked: Pictures.tileSet === "own"
            onTriggered: Pictures.tileSet = "own"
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
        keys: ["system", "english", "chinese"]
        // Each language goes by its own name, so that its speakers can find it.
        names: [qsTr("Follow the System"), "English", Desktop.hasChineseFont() ? "简体中文" : "Chinese"]
        current: Settings.language
        onChosen: key => Settings.language = key
    }
    MenuEntry {
        command: Actions.preferences
    }
}
