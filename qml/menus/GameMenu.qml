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
        //: The title of a submenu.
        title: qsTr("Save and Load")

        MenuEntry {
            command: Actions.save
        }
        MenuEntry {
            command: Actions.load
        }
    }
    Menu {
        //: The title of a submenu.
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
        //: The title of a submenu.
        title: qsTr("More")

        ChoiceMenu {
            //: The title of a submenu that lists the game's modes.
            title: qsTr("Switch To")
            keys: Array.from(Modes.all, mode => mode.key).filter(key => !withOthers.keys.includes(key))
            names: Array.from(keys, key => Modes.nameOf(key))
            current: App.lastMode
            onChosen: key => Actions.play(Modes.named(key))
        }
        // The modes are too many for one menu.
        ChoiceMenu {
            id: withOthers

            title: qsTranslate("ModeGroups", "With Others")
            keys: ["duel", "together"]
            names: Array.from(keys, key => Modes.nameOf(key))
            current: App.lastMode
            onChosen: key => Actions.play(Modes.named(key))
        }
        MenuEntry {
            command: Actions.recentBoards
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
