import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.howToPlay
    }
    MenuEntry {
        command: Actions.about
    }
}
