import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.hint
    }
    MenuEntry {
        command: Actions.shuffle
    }
    Menu {
        //: The title of the submenu that holds Bomb, Freeze and the like.
        title: qsTr("Items")

        MenuEntry {
            command: Actions.bomb
        }
        MenuEntry {
            command: Actions.freeze
        }
        MenuSeparator {
        }
        MenuEntry {
            command: Actions.mirror
        }
        MenuEntry {
            command: Actions.fog
        }
        MenuEntry {
            command: Actions.extra
        }
        MenuEntry {
            command: Actions.nextTarget
        }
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
    MenuEntry {
        command: Actions.openPairs
    }
    MenuEntry {
        command: Actions.review
    }
}
