import QtQuick
import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.newGame
    }
    MenuEntry {
        command: Actions.restartBoard
    }
    MenuEntry {
        command: Actions.pause
    }
    MenuEntry {
        command: Actions.chooseGame
    }
    MenuSeparator {
    }
    Menu {
        title: qsTr("Save and Load")

        MenuEntry {
            command: Actions.save
        }
        MenuEntry {
            command: Actions.load
        }
    }
    Menu {
        title: qsTr("Share")

        MenuEntry {
            command: Actions.copyCode
        }
        MenuEntry {
            command: Actions.copyResult
        }
        MenuEntry {
            command: Actions.playCode
        }
    }
    MenuEntry {
        command: Actions.hallOfFame
    }
    Menu {
        title: qsTr("More")

        ChoiceMenu {
            title: qsTr("Switch To")
            keys: Array.from(Modes.all, mode => mode.key)
            names: Array.from(Modes.all, mode => mode.name)
            current: App.lastMode
            onChosen: key => Actions.play(Modes.named(key))
        }
        MenuEntry {
            command: Actions.gallery
        }
        MenuEntry {
            command: Actions.mapEditor
        }
        MenuEntry {
            command: Actions.classicMap
        }
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.quit
    }
}
