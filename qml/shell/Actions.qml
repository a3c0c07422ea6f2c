pragma Singleton
import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// Actions holds every command of the menus, the toolbar and the keys. The bridges say when most are enabled.
QtObject {
    id: actions

    // `game` is the tile game at the player's own seat.
    readonly property TileGame game: TileGame {
    }
    // Stage binds these three properties to those of the current GamePage.
    property string ending
    property string result
    property bool isCelebrating: false
    readonly property bool isDrawing: App.page === App.Editor
    readonly property bool showsFiveSnake: App.page === App.Game && App.pageMode === "five-snake"
    readonly property bool isInRoom: game.mode === "duel" || game.mode === "together"
    // A review's seat calls its mode "free", so only the page tells a review from a game.
    readonly property bool isReviewing: App.page === App.Game && App.pageMode === "review"
    readonly property bool showsPuzzle: App.page === App.Game && App.pageMode === "puzzle"
    readonly property string whyNoBoard: {
        if (isReviewing)
            return qsTr("This does not work in a review. Choose Play From Here or Back first.");
        return game.isOnShow ? "" : qsTr("This works only on a board of tiles.");
    }
    // `whyNoMove` is empty while a board is being played, because the game itself then says why it refuses a move.
    readonly property string whyNoMove: {
        if (App.offersLesson)
            return qsTr("Choose Learn to Play or Skip first.");
        if (App.paused && App.page === App.Game)
            return qsTr("The game is paused.");
        if (whyNoBoard)
            return whyNoBoard;
        if (game.phase === TileGame.BetweenLevels)
            return qsTr("This level is cleared. Go on to the next one first.");
        if (game.phase !== TileGame.Playing)
            return qsTr("This game is over.");
        if (isInRoom && Room.stage !== Room.Playing)
            return qsTr("This works only during a round.");
        if (isInRoom && Room.isWatching)
            return qsTr("You are watching this round.");
        return "";
    }
    // Only Hint can cost a puzzle's first try.
    readonly property string costOfOtherHelp: App.costOfHelp === "miss" ? "nothing" : App.costOfHelp
    // `startMode` is the key of the mode with which the start card opens.
    property string startMode
    // The hall of fame opens on the recent boards if this is set, and otherwise on the present game.
    property bool opensRecentBoards: false

    readonly property GameAction newGame: GameAction {
        name: "new-game"
        //: A command that starts a new game, or a new shape in the editor.
        text: qsTr("New")
        glyph: "new"
        onTriggered: actions.isDrawing ? actions.openDialog("maps/OpenMapDialog") : App.newGame()
    }
    readonly property GameAction chooseGame: GameAction {
        name: "choose-game"
        //: A command that goes to the home page.
        text: qsTr("Home")
        //: A command that goes to the home page.
        caption: qsTr("Home")
        glyph: "home"
        enabled: App.page !== App.Home
        whyOff: qsTr("You are on the home page already.")
        onTriggered: App.showHome()
    }
    readonly property GameAction restartBoard: GameAction {
        name: "restart-board"
        //: A command that begins the same board again.
        text: qsTr("Restart Board")
        glyph: "restart"
        cost: actions.game.canRestart && App.unranked === "" ? "rank" : "nothing"
        enabled: actions.game.canRestart
        whyOff: actions.whyNoBoard || qsTr("Only a Free Play or Daily board can be restarted.")
        onTriggered: TileStarter.restartBoard()
    }
    readonly property GameAction save: GameAction {
        name: "save"
        //: A command that saves the game.
        text: qsTr("Save")
        glyph: "save"
        enabled: actions.isDrawing ? MapEditor.canBeDealt : App.canSave
        whyOff: {
            if (actions.isDrawing)
                return MapEditor.verdict;
            return actions.whyNoBoard || (actions.game.canGoBack && !actions.showsPuzzle ? qsTr("This game is over.") : qsTr("This game has no Save."));
        }
        onTriggered: actions.isDrawing ? actions.openDialog("maps/SaveMapDialog") : App.save()
    }
    readonly property GameAction load: GameAction {
        name: "load"
        //: A command that loads the saved game.
        text: qsTr("Load")
        glyph: "load"
        cost: App.loadCostsRank ? "rank" : "nothing"
        enabled: App.canLoad
        onTriggered: App.load()
        onPressedInVain: App.load()
    }
    readonly property GameAction pause: GameAction {
        name: "pause"
        text: {
            if (App.paused)
                //: A command that ends a pause.
                return qsTr("Resume");
            //: A command that pauses the game.
            return qsTr("Pause");
        }
        glyph: App.paused ? "play" : "pause"
        enabled: App.canPause || actions.isReviewing && Review.playing
        whyOff: {
            if (actions.showsPuzzle)
                return qsTr("A puzzle has no clock, so take your time.");
            return App.isInLiveRound ? qsTr("A round with other players cannot be paused.") : qsTr("No game is running, so there is nothing to pause.");
        }
        onTriggered: {
            if (actions.isReviewing)
                Review.setPlaying(false);
            else
                App.paused = !App.paused;
        }
    }
    readonly property GameAction hallOfFame: GameAction {
        name: "hall-of-fame"
        text: qsTr("Hall of Fame")
        glyph: "trophy"
        onTriggered: actions.openHallOfFame(false)
    }
    readonly property GameAction recentBoards: GameAction {
        name: "recent-boards"
        //: A command that lists the boards last played.
        text: qsTr("Recent Boards")
        glyph: "replay"
        onTriggered: actions.openHallOfFame(true)
    }
    readonly property GameAction gallery: GameAction {
        name: "gallery"
        //: The page of the pictures that the player has earned.
        text: qsTr("Gallery")
        glyph: "gallery"
        enabled: App.page !== App.Gallery
        whyOff: qsTr("You are in the gallery already.")
        onTriggered: App.showGallery()
    }
    readonly property GameAction mapEditor: GameAction {
        name: "map-editor"
        //: The page on which the player draws a board's shape.
        text: qsTr("Shape Editor")
        //: The toolbar's short name for the Shape Editor.
        caption: qsTr("Editor")
        glyph: "edit"
        enabled: !actions.isDrawing
        whyOff: qsTr("You are in the Shape Editor already.")
        onTriggered: App.showEditor()
    }
    readonly property GameAction classicMap: GameAction {
        name: "classic-map"
        text: qsTr("Shape for Classic…")
        glyph: "map"
        onTriggered: actions.openDialog("maps/ClassicMapDialog")
    }
    readonly property GameAction copyCode: GameAction {
        name: "copy-code"
        text: qsTr("Copy Board Code")
        enabled: actions.game.code !== ""
        whyOff: actions.game.phase === TileGame.BetweenLevels && actions.game.hidden ? actions.whyNoMove : actions.whyNoBoard || qsTr("This board has no board code.")
        onTriggered: actions.game.copyCode()
    }
    readonly property GameAction copyResult: GameAction {
        name: "copy-result"
        //: A command that copies the player's time, to send to a friend.
        text: qsTr("Copy Result")
        glyph: "copy"
        enabled: actions.result !== ""
        whyOff: actions.game.singleBoard && actions.game.code === "" ? actions.copyCode.whyOff : qsTr("Clear a Free Play or Daily board first. Then its result can be copied.")
        onTriggered: actions.game.copyResult(actions.result)
    }
    readonly property GameAction playCode: GameAction {
        name: "play-code"
        text: qsTr("Play Board Code…")
        glyph: "paste"
        onTriggered: actions.openDialog("tiles/CodeDialog")
    }
    // Main.qml closes the window when this action is triggered.
    readonly property GameAction quit: GameAction {
        name: "quit"
        //: A command that closes the program.
        text: qsTr("Quit")
        glyph: "quit"
    }

    // A move that is sent from `onPressedInVain` changes nothing, but lets the game say why it is not allowed.
    readonly property GameAction hint: GameAction {
        name: "hint"
        //: A command that shows a good move.
        text: qsTr("Hint")
        glyph: "hint"
        cost: App.costOfHelp
        enabled: Moves.canHint
        whyOff: actions.showsFiveSnake && !App.paused ? qsTr("Hint works only on your turn in Gomoku.") : actions.whyNoMove
        onTriggered: Moves.hint()
        onPressedInVain: Moves.hint()
    }
    readonly property GameAction shuffle: GameAction {
        name: "shuffle"
        //: A command that mixes the tiles.
        text: qsTr("Shuffle")
        glyph: "shuffle"
        cost: actions.game.isOnShow ? actions.costOfOtherHelp : "nothing"
        enabled: actions.game.canShuffle
        whyOff: actions.showsPuzzle ? qsTr("A puzzle cannot be shuffled.") : actions.whyNoMove
        onTriggered: actions.game.shuffle()
        onPressedInVain: actions.game.shuffle()
    }
    readonly property GameAction bomb: PropAction {
        name: "bomb"
        //: A noun: an item that removes a pair.
        text: qsTr("Bomb")
        ticked: actions.game.isAiming
        game: actions.game
        whyOff: actions.whyNoMove
    }
    readonly property GameAction freeze: PropAction {
        name: "freeze"
        //: An item that stops the clock for a while.
        text: qsTr("Freeze")
        game: actions.game
        whyOff: actions.whyNoMove
    }
    readonly property GameAction mirror: PropAction {
        name: "mirror"
        //: An item that flips a rival's board.
        text: qsTr("Mirror")
        glyph: "mirror-horizontal"
        game: actions.game
        whyOff: actions.whyNoMove
    }
    readonly property GameAction fog: PropAction {
        name: "fog"
        //: An item that hides a rival's tiles.
        text: qsTr("Fog")
        game: actions.game
        whyOff: actions.whyNoMove
    }
    readonly property GameAction extra: PropAction {
        name: "extra"
        //: An item that adds tiles to a rival's board.
        text: qsTr("Extra Tiles")
        game: actions.game
        whyOff: actions.whyNoMove
    }
    readonly property GameAction nextTarget: GameAction {
        name: "next-target"
        //: A command that aims at another rival.
        text: qsTr("Next Target")
        glyph: "target"
        enabled: Moves.hasAttacks
        whyOff: actions.whyNoMove || qsTr("Only a Duel with items has targets.")
        onTriggered: Room.aimAtNext()
    }
    readonly property GameAction undo: GameAction {
        name: "undo"
        //: A command that takes the last move back.
        text: qsTr("Undo")
        glyph: "undo"
        cost: actions.costOfOtherHelp
        price: actions.game.isOnShow ? actions.game.undoCost : 0
        enabled: Moves.canUndo
        whyOff: actions.isDrawing || actions.showsFiveSnake && !App.paused ? qsTr("There is nothing to undo.") : actions.whyNoMove
        onTriggered: Moves.undo()
        onPressedInVain: Moves.undo()
    }
    readonly property GameAction redo: GameAction {
        name: "redo"
        //: A command that makes an undone move again.
        text: qsTr("Redo")
        glyph: "redo"
        enabled: Moves.canRedo
        whyOff: actions.isDrawing ? qsTr("There is nothing to redo.") : actions.whyNoMove
        onTriggered: Moves.redo()
        onPressedInVain: Moves.redo()
    }
    readonly property GameAction rewind: GameAction {
        name: "rewind"
        //: A command that undoes moves until the board can be cleared.
        text: qsTr("Back to Winnable")
        glyph: "rewind"
        cost: actions.game.singleBoard ? actions.costOfOtherHelp : "nothing"
        enabled: actions.game.canRewind
        whyOff: actions.whyNoMove
        onTriggered: actions.game.rewind()
        onPressedInVain: actions.game.rewind()
    }
    readonly property GameAction lamp: GameAction {
        name: "lamp"
        text: qsTr("Can I Still Win?")
        //: The toolbar's short form of "Can I Still Win?"
        caption: qsTr("Can I Win?")
        glyph: "lamp"
        cost: actions.game.singleBoard ? actions.costOfOtherHelp : "nothing"
        toggles: true
        ticked: Settings.lamp
        enabled: actions.game.canRestart
        whyOff: actions.whyNoBoard || qsTr("“Can I Still Win?” is for Free Play and Daily.")
        onTriggered: {
            if (!Settings.lamp && cost === "rank" && actions.game.mode === "daily")
                actions.openDialog("shell/LampDialog");
            else
                Settings.set("lamp", !Settings.lamp);
        }
    }

    readonly property GameAction openPairs: GameAction {
        name: "open-pairs"
        //: A switch that shows how many pairs can be joined now.
        text: qsTr("Show Open Pairs")
        toggles: true
        ticked: Settings.showOpenPairs && enabled
        enabled: actions.game.isOnShow && actions.game.canCountPairs
        whyOff: actions.whyNoBoard || qsTr("Open pairs are shown only where no record or star is at stake, as in relaxed Classic.")
        onTriggered: Settings.set("show_open_pairs", !Settings.showOpenPairs)
    }

    readonly property GameAction review: GameAction {
        name: "review"
        //: A command: look back over a board to see where it was lost.
        text: qsTr("Review")
        glyph: "review"
        enabled: actions.game.canReview
        whyOff: actions.isReviewing ? qsTr("You are in the review already.") : actions.whyNoBoard || qsTr("A board can be reviewed once it has ended.")
        onTriggered: Review.open()
    }

    readonly property GameAction music: GameAction {
        name: "music"
        //: A switch that turns the music on and off.
        text: qsTr("Music")
        glyph: Settings.music ? "music" : "music-off"
        toggles: true
        ticked: Settings.music
        onTriggered: Settings.set("music", !Settings.music)
    }
    readonly property GameAction musicPlayer: GameAction {
        name: "music-player"
        //: A command that opens the list of music.
        text: qsTr("Playlist…")
        //: The toolbar's name for the list of music.
        caption: qsTr("Playlist")
        glyph: "playlist"
        onTriggered: actions.openDialog("music/MusicDialog")
    }
    readonly property GameAction playMusic: GameAction {
        name: "play-music"
        text: Sound.playing ? qsTr("Pause Music") : qsTr("Play Music")
        glyph: Sound.playing ? "pause" : "play"
        onTriggered: Sound.playOrPause()
    }
    readonly property GameAction previousTrack: GameAction {
        name: "previous-track"
        //: A track is a piece of music.
        text: qsTr("Previous Track")
        glyph: "previous"
        onTriggered: Sound.previous()
    }
    readonly property GameAction nextTrack: GameAction {
        name: "next-track"
        //: A track is a piece of music.
        text: qsTr("Next Track")
        glyph: "next"
        onTriggered: Sound.next()
    }
    readonly property GameAction shuffleMusic: GameAction {
        name: "shuffle-music"
        //: A switch that plays the music in random order.
        text: qsTr("Random Order")
        glyph: "shuffle"
        toggles: true
        ticked: Settings.shuffleMusic
        onTriggered: Settings.set("shuffle_music", !ticked)
    }
    readonly property GameAction repeatMusic: GameAction {
        readonly property string what: Settings.repeatMusic

        name: "repeat-music"
        text: {
            if (what === "list")
                //: The list is that of the music.
                return qsTr("Repeat the List");
            if (what === "track")
                //: A track is a piece of music.
                return qsTr("Repeat One Track");
            //: The music stops at the end of its list.
            return qsTr("Do Not Repeat");
        }
        glyph: what === "track" ? "repeat-one" : "repeat"
        ticked: what !== "nothing"
        onTriggered: Sound.changeRepeat()
    }
    readonly property GameAction changeMusic: GameAction {
        name: "change-music"
        text: qsTr("Change Music…")
        caption: qsTr("Change Music")
        glyph: "music-file"
        onTriggered: actions.openDialog("music/MusicChooser")
    }
    readonly property GameAction musicFolder: GameAction {
        name: "music-folder"
        //: A command that plays the music in a folder.
        text: qsTr("Play a Folder…")
        glyph: "folder"
        onTriggered: actions.openDialog("music/MusicFolderChooser")
    }
    readonly property GameAction defaultMusic: GameAction {
        name: "default-music"
        //: A command that goes back to the game's own music.
        text: qsTr("Default Music")
        glyph: "restart"
        enabled: Sound.ownMusic !== ""
        whyOff: qsTr("The default music is chosen already.")
        onTriggered: Sound.choose([])
    }
    readonly property GameAction effects: GameAction {
        name: "effects"
        text: qsTr("Sound Effects")
        toggles: true
        ticked: Settings.effects
        onTriggered: Settings.set("effects", !Settings.effects)
    }
    readonly property GameAction showToolbar: GameAction {
        name: "show-toolbar"
        text: qsTr("Show Toolbar")
        toggles: true
        ticked: Settings.showToolbar
        onTriggered: Settings.set("show_toolbar", !Settings.showToolbar)
    }
    readonly property GameAction chooseLook: GameAction {
        name: "choose-look"
        text: qsTr("Tiles and Background…")
        glyph: "gallery"
        onTriggered: actions.openDialog("look/LookDialog")
    }
    readonly property GameAction fullScreen: GameAction {
        name: "full-screen"
        text: qsTr("Full Screen")
        //: A toolbar button that leaves the full screen.
        caption: ticked ? qsTr("Window") : text
        glyph: ticked ? "leave-full-screen" : "full-screen"
        toggles: true
        ticked: Settings.fullScreen
        onTriggered: Settings.set("full_screen", !Settings.fullScreen)
    }
    readonly property GameAction preferences: GameAction {
        name: "preferences"
        text: qsTr("Preferences…")
        glyph: "settings"
        onTriggered: actions.openDialog("preferences/PreferencesDialog")
    }
    readonly property GameAction learnToPlay: GameAction {
        name: "learn-to-play"
        text: qsTr("Learn to Play")
        glyph: "learn"
        onTriggered: App.choose("lesson")
    }
    readonly property GameAction howToPlay: GameAction {
        name: "how-to-play"
        text: qsTr("How to Play")
        glyph: "help"
        onTriggered: actions.openDialog("help/HelpDialog")
    }
    readonly property GameAction about: GameAction {
        name: "about"
        //: A command that shows the program's version and licence.
        text: qsTr("About")
        onTriggered: actions.openDialog("shell/AboutDialog")
    }

    readonly property list<GameAction> all: [newGame, chooseGame, restartBoard, save, load, pause, hallOfFame, recentBoards, gallery, mapEditor, classicMap, copyCode, copyResult, playCode, quit, hint, shuffle, bomb, freeze, mirror, fog, extra, nextTarget, undo, redo, rewind, lamp, openPairs, review, music, musicPlayer, playMusic, previousTrack, nextTrack, shuffleMusic, repeatMusic, changeMusic, musicFolder, defaultMusic, effects, showToolbar, chooseLook, fullScreen, preferences, learnToPlay, howToPlay, about]

    // DialogStack opens the dialog whose path below qml/ is `name`, without the extension.
    signal openDialog(string name)
    // QuitDialog emits `quitConfirmed` when the player has been told what quitting costs, and still wants to quit.
    signal quitConfirmed

    function named(name: string): GameAction {
        return Array.from(all).find(action => action.name === name) ?? null;
    }

    function play(mode: Mode): void {
        openStartCard(mode.key);
    }

    function openStartCard(key: string): void {
        startMode = key;
        openDialog("start/StartDialog");
    }

    function openHallOfFame(showsRecentBoards: bool): void {
        opensRecentBoards = showsRecentBoards;
        HallOfFame.turnToPresentGame();
        openDialog("hall/HallOfFameDialog");
        opensRecentBoards = false;
    }

    // `explain` shows and speaks the reason why something is disabled.
    function explain(reason: string): void {
        Notices.shown(reason, "help");
        Notices.spoken(reason);
    }
}
