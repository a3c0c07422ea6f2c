import QtQuick
import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.newGame
    }
    MenuEntry {
        command: Actions.chooseGame
    }
    ChoiceMenu {
        title: qsTr("Switch To")
        keys: Array.from(Modes.all, mode => mode.key)
        names: Array.from(Modes.all, mode => mode.name)
        current: App.lastMode
        onChosen: key => Actions.play(Modes.named(key))
    }
    MenuEntry {
        command: Actions.restartBoard
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.save
    }
    MenuEntry {
        command: Actions.load
    }
    MenuEntry {
        command: Actions.pause
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.hallOfFame
    }
    MenuEntry {
        command: Actions.gallery
    }
    MenuEntry {
        command: Actions.mapEditor
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.copyCode
    }
    MenuEntry {
        command: Actions.copyResult
    }
    MenuEntry {
        command: Actions.playCode
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.quit
    }
}
