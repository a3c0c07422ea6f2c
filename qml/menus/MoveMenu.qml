import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.hint
    }
    MenuEntry {
        command: Actions.shuffle
    }
    MenuEntry {
        command: Actions.bomb
    }
    MenuEntry {
        command: Actions.freeze
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.undo
    }
    MenuEntry {
        command: Actions.redo
    }
    MenuSeparator {
    }
    MenuEntry {
        command: Actions.rewind
    }
    MenuEntry {
        command: Actions.lamp
    }
}
