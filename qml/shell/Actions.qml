pragma Singleton
import QtQuick
import Lianliankan 1.0 // Only the Rust types: the whole module would be a cycle.

// Everything that menus, toolbar and keys can do. The bridge says when each is enabled.
QtObject {
    id: actions

    readonly property GameAction newGame: GameAction {
        name: "new-game"
        text: qsTr("New")
        glyph: "new"
        onTriggered: App.newGame()
    }
    readonly property GameAction chooseGame: GameAction {
        name: "choose-game"
        text: qsTr("Choose Game")
        caption: qsTr("Games")
        glyph: "home"
        enabled: App.page !== App.Home
        onTriggered: App.showHome()
    }
    readonly property GameAction restartBoard: GameAction {
        name: "restart-board"
        text: qsTr("Restart Board")
        glyph: "restart"
        enabled: Game.canRestart
        onTriggered: Game.restartBoard()
    }
    readonly property GameAction save: GameAction {
        name: "save"
        text: qsTr("Save")
        glyph: "save"
        enabled: Game.canSave
        onTriggered: Game.save()
    }
    readonly property GameAction load: GameAction {
        name: "load"
        text: qsTr("Load")
        glyph: "load"
        enabled: Game.canLoad
        onTriggered: Game.load()
        onPressedInVain: Game.load()
    }
    readonly property GameAction pause: GameAction {
        name: "pause"
        text: App.paused ? qsTr("Resume") : qsTr("Pause")
        glyph: App.paused ? "play" : "pause"
        enabled: App.canPause
        onTriggered: App.paused = !App.paused
    }
    readonly property GameAction hallOfFame: GameAction {
        name: "hall-of-fame"
        text: qsTr("Hall of Fame")
        caption: qsTr("Records")
        glyph: "trophy"
        onTriggered: {
            HallOfFame.turnToPresentGame();
            actions.openDialog("HallOfFameDialog");
        }
    }
    readonly property GameAction gallery: GameAction {
        name: "gallery"
        text: qsTr("Gallery")
        glyph: "gallery"
        enabled: Progress.pictures.length > 0 && App.page !== App.Gallery
        onTriggered: App.showGallery()
    }
    readonly property GameAction copyCode: GameAction {
        name: "copy-code"
        text: qsTr("Copy Deal Code")
        enabled: Game.code !== ""
        onTriggered: Game.copyCode()
    }
    readonly property GameAction playCode: GameAction {
        name: "play-code"
        text: qsTr("Play Deal Code…")
        onTriggered: actions.openDialog("CodeDialog")
    }
    readonly property GameAction quit: GameAction {
        name: "quit"
        text: qsTr("Quit")
        glyph: "quit"
    }

    // Sent while disabled, these commands change nothing, and the game says why.
    readonly property GameAction hint: GameAction {
        name: "hint"
        text: qsTr("Hint")
        glyph: "hint"
        enabled: Game.canHint
        onTriggered: Game.hint()
        onPressedInVain: Game.hint()
    }
    readonly property GameAction shuffle: GameAction {
        name: "shuffle"
        text: qsTr("Shuffle")
        glyph: "shuffle"
        enabled: Game.canShuffle
        onTriggered: Game.shuffle()
        onPressedInVain: Game.shuffle()
    }
    readonly property GameAction undo: GameAction {
        name: "undo"
        text: qsTr("Undo")
        glyph: "undo"
        enabled: Game.canUndo
        onTriggered: Game.undo()
        onPressedInVain: Game.undo()
    }
    readonly property GameAction redo: GameAction {
        name: "redo"
        text: qsTr("Redo")
        glyph: "redo"
        enabled: Game.canRedo
        onTriggered: Game.redo()
        onPressedInVain: Game.redo()
    }
    readonly property GameAction rewind: GameAction {
        name: "rewind"
        text: qsTr("Rewind")
        glyph: "rewind"
        enabled: Game.canRewind
        onTriggered: Game.rewind()
    }
    readonly property GameAction lamp: GameAction {
        name: "lamp"
        text: qsTr("Can I Still Win?")
        caption: qsTr("Lamp")
        glyph: "lamp"
        toggles: true
        ticked: Settings.lamp
        enabled: Game.canRestart
        onTriggered: Settings.lamp = !Settings.lamp
    }

    readonly property GameAction music: GameAction {
        name: "music"
        text: qsTr("Music")
        glyph: Sound.music ? "music" : "music-off"
        toggles: true
        ticked: Sound.music
        onTriggered: Sound.music = !Sound.music
    }
    readonly property GameAction changeMusic: GameAction {
        name: "change-music"
        text: qsTr("Change Music…")
        caption: qsTr("Track")
        glyph: "music-file"
        onTriggered: actions.openDialog("MusicChooser")
    }
    readonly property GameAction defaultMusic: GameAction {
        name: "default-music"
        text: qsTr("Default Music")
        enabled: Sound.ownMusic !== ""
        onTriggered: Sound.playDefault()
    }
    readonly property GameAction effects: GameAction {
        name: "effects"
        text: qsTr("Sound Effects")
        toggles: true
        ticked: Sound.effects
        onTriggered: Sound.effects = !Sound.effects
    }
    readonly property GameAction showToolbar: GameAction {
        name: "show-toolbar"
        text: qsTr("Show Toolbar")
        toggles: true
        ticked: Settings.showToolbar
        onTriggered: Settings.showToolbar = !Settings.showToolbar
    }
    readonly property GameAction fullScreen: GameAction {
        name: "full-screen"
        text: qsTr("Full Screen")
        caption: ticked ? qsTr("Window") : qsTr("Full")
        glyph: ticked ? "leave-full-screen" : "full-screen"
        toggles: true
        ticked: Settings.fullScreen
        onTriggered: Settings.fullScreen = !Settings.fullScreen
    }
    readonly property GameAction preferences: GameAction {
        name: "preferences"
        text: qsTr("Preferences…")
        glyph: "settings"
        onTriggered: actions.openDialog("PreferencesDialog")
    }
    readonly property GameAction howToPlay: GameAction {
        name: "how-to-play"
        text: qsTr("How to Play")
        glyph: "help"
        onTriggered: actions.openDialog("HelpDialog")
    }
    readonly property GameAction about: GameAction {
        name: "about"
        text: qsTr("About")
        onTriggered: actions.openDialog("AboutDialog")
    }

    readonly property list<GameAction> all: [newGame, chooseGame, restartBoard, save, load, pause, hallOfFame, gallery, copyCode, playCode, quit, hint, shuffle, undo, redo, rewind, lamp, music, changeMusic, defaultMusic, effects, showToolbar, fullScreen, preferences, howToPlay, about]

    // The name of a file in dialogs/.
    signal openDialog(string name)

    function named(name: string): GameAction {
        return Array.from(all).find(action => action.name === name) ?? null;
    }

    // Free play asks for its board first.
    function play(mode: string): void {
        if (mode === "free")
            actions.openDialog("FreePlayDialog");
        else
            App.choose(mode);
    }
}
