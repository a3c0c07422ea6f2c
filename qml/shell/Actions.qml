pragma Singleton
import QtQuick
import Lianliankan 1.0 // Only the Rust types: the whole module would be a cycle.

// Everything that menus, toolbar and shortcuts can do. The bridge says when each is enabled.
QtObject {
    id: actions

    readonly property GameAction newGame: GameAction {
        text: qsTr("New")
        glyph: "new"
        keys: "Ctrl+N"
        onTriggered: App.newGame()
    }
    readonly property GameAction chooseGame: GameAction {
        text: qsTr("Choose Game")
        caption: qsTr("Games")
        glyph: "home"
        keys: "Ctrl+G"
        enabled: App.page !== App.Home
        onTriggered: App.showHome()
    }
    readonly property GameAction restartBoard: GameAction {
        text: qsTr("Restart Board")
        glyph: "restart"
        enabled: Game.canRestart
        onTriggered: Game.restartBoard()
    }
    readonly property GameAction save: GameAction {
        text: qsTr("Save")
        glyph: "save"
        keys: "Ctrl+S"
        enabled: Game.canSave
        onTriggered: Game.save()
    }
    readonly property GameAction load: GameAction {
        text: qsTr("Load")
        glyph: "load"
        keys: "Ctrl+L"
        enabled: Game.canLoad
        onTriggered: Game.load()
        onPressedInVain: Game.load()
    }
    readonly property GameAction pause: GameAction {
        text: App.paused ? qsTr("Resume") : qsTr("Pause")
        glyph: App.paused ? "play" : "pause"
        keys: "F7"
        enabled: App.canPause
        onTriggered: App.paused = !App.paused
    }
    readonly property GameAction hallOfFame: GameAction {
        text: qsTr("Hall of Fame")
        caption: qsTr("Records")
        glyph: "trophy"
        keys: "Ctrl+H"
        onTriggered: {
            HallOfFame.turnToPresentGame();
            actions.openDialog("HallOfFameDialog");
        }
    }
    readonly property GameAction gallery: GameAction {
        text: qsTr("Gallery")
        glyph: "gallery"
        enabled: Progress.pictures.length > 0 && App.page !== App.Gallery
        onTriggered: App.showGallery()
    }
    readonly property GameAction copyCode: GameAction {
        text: qsTr("Copy Deal Code")
        enabled: Game.code !== ""
        onTriggered: Game.copyCode()
    }
    readonly property GameAction playCode: GameAction {
        text: qsTr("Play Deal Code…")
        onTriggered: actions.openDialog("CodeDialog")
    }
    readonly property GameAction quit: GameAction {
        text: qsTr("Quit")
        glyph: "quit"
        keys: "Ctrl+Q"
        worksInDialogs: true
    }

    // Sent while disabled, these commands change nothing, and the game says why.
    readonly property GameAction hint: GameAction {
        text: qsTr("Hint")
        glyph: "hint"
        keys: "F5"
        enabled: Game.canHint
        onTriggered: Game.hint()
        onPressedInVain: Game.hint()
    }
    readonly property GameAction shuffle: GameAction {
        text: qsTr("Shuffle")
        glyph: "shuffle"
        keys: "F6"
        enabled: Game.canShuffle
        onTriggered: Game.shuffle()
        onPressedInVain: Game.shuffle()
    }
    readonly property GameAction undo: GameAction {
        text: qsTr("Undo")
        glyph: "undo"
        keys: "Ctrl+Z"
        enabled: Game.canUndo
        onTriggered: Game.undo()
        onPressedInVain: Game.undo()
    }
    readonly property GameAction redo: GameAction {
        text: qsTr("Redo")
        glyph: "redo"
        keys: "Ctrl+Shift+Z"
        enabled: Game.canRedo
        onTriggered: Game.redo()
        onPressedInVain: Game.redo()
    }
    readonly property GameAction rewind: GameAction {
        text: qsTr("Rewind")
        glyph: "rewind"
        enabled: Game.canRewind
        onTriggered: Game.rewind()
    }
    readonly property GameAction lamp: GameAction {
        text: qsTr("Can I Still Win?")
        caption: qsTr("Lamp")
        glyph: "lamp"
        toggles: true
        ticked: Settings.lamp
        enabled: Game.canRestart
        onTriggered: Settings.lamp = !Settings.lamp
    }

    readonly property GameAction music: GameAction {
        text: qsTr("Music")
        glyph: Sound.music ? "music" : "music-off"
        keys: "Ctrl+M"
        toggles: true
        ticked: Sound.music
        onTriggered: Sound.music = !Sound.music
    }
    readonly property GameAction changeMusic: GameAction {
        text: qsTr("Change Music…")
        caption: qsTr("Track")
        glyph: "music-file"
        onTriggered: actions.openDialog("MusicChooser")
    }
    readonly property GameAction defaultMusic: GameAction {
        text: qsTr("Default Music")
        enabled: Sound.ownMusic !== ""
        onTriggered: Sound.playDefault()
    }
    readonly property GameAction effects: GameAction {
        text: qsTr("Sound Effects")
        toggles: true
        ticked: Sound.effects
        onTriggered: Sound.effects = !Sound.effects
    }
    readonly property GameAction showToolbar: GameAction {
        text: qsTr("Show Toolbar")
        toggles: true
        ticked: Settings.showToolbar
        onTriggered: Settings.showToolbar = !Settings.showToolbar
    }
    readonly property GameAction fullScreen: GameAction {
        text: qsTr("Full Screen")
        caption: ticked ? qsTr("Window") : qsTr("Full")
        glyph: ticked ? "leave-full-screen" : "full-screen"
        keys: "F11"
        toggles: true
        ticked: Settings.fullScreen
        onTriggered: Settings.fullScreen = !Settings.fullScreen
    }
    readonly property GameAction preferences: GameAction {
        text: qsTr("Preferences…")
        glyph: "settings"
        onTriggered: actions.openDialog("PreferencesDialog")
    }
    readonly property GameAction howToPlay: GameAction {
        text: qsTr("How to Play")
        glyph: "help"
        keys: "F1"
        onTriggered: actions.openDialog("HelpDialog")
    }
    readonly property GameAction about: GameAction {
        text: qsTr("About")
        onTriggered: actions.openDialog("AboutDialog")
    }

    // The name of a file in dialogs/.
    signal openDialog(string name)

    // Free play asks for its board first.
    function play(mode: string): void {
        if (mode === "free")
            actions.openDialog("FreePlayDialog");
        else
            App.choose(mode);
    }
}
