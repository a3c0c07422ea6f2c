import Lianliankan

MenuEntries {
    MenuEntry {
        command: Actions.learnToPlay
    }
    MenuEntry {
        command: Actions.howToPlay
    }
    MenuEntry {
        command: Actions.about
    }
}
