import QtQuick
import Lianliankan
import LianliankanTest

// Visits every page and dialog.
VisitCase {
    id: tourCase

    readonly property ReviewTour reviewTour: ReviewTour {
        test: tourCase
    }
    readonly property PuzzleTour puzzleTour: PuzzleTour {
        test: tourCase
    }
    readonly property ObstacleTour obstacleTour: ObstacleTour {
        test: tourCase
    }
    readonly property TrailTour trailTour: TrailTour {
        test: tourCase
    }
    readonly property RouteTour routeTour: RouteTour {
        test: tourCase
    }

    // The lesson comes first in the tour, because only a player who has never matched is offered it.
    function tourLesson(): void {
        TestHooks.offerLesson();
        until(() => named("lessonOffer"), "the lesson is offered");
        visit("lesson-offer");
        App.choose("lesson");
        visit("lesson");
        while (game.level < game.lastLevel) {
            clearBoard();
            TestHooks.pass(1200);
        }
        tiles().filter(tile => tile.body === "body-twin").forEach(tile => mouseClick(tile));
        visit("lesson-refusal");
        clearBoard();
        until(() => named("panel").item, "the lesson ends");
        visit("lesson-end");
        App.leaveLesson();
    }

    function tourTiles(): void {
        start("classic", "", 7);
        visit("first");
        for (let made = 0; made < 6; ++made)
            match();
        Moves.hint();
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Space);
        visit("classic");
        visitMenu("game-menu", Qt.Key_G);
        visitMenu("play-menu", Qt.Key_M);
        visitMenu("music-menu", Qt.Key_U);
        visitMenu("menu", Qt.Key_S);
        visitMenu("help-menu", Qt.Key_H);
        App.paused = true;
        Sound.choose([String(TestHooks.fixture("<b>notes.mp3"))]);
        until(() => Notices.problemCount > 0, "the file is refused");
        visit("paused");
        Notices.dismissProblem();
        App.newGame();
        expectDialog("GiveUpDialog");
        visit("GiveUpDialog");
        dialog().reject();
        App.paused = false;
        clearBoard();
        visit("level");
        game.nextLevel();
        TestHooks.pass(300000);
        expectNameField();
        named("name").text = "王小明 Wang";
        visit("over");
        keyClick(Qt.Key_Return);
        visit("signed");
        Actions.hallOfFame.trigger();
        visit("HallOfFameDialog");
        visitDialog("hall/ClearTableDialog");
        dialog().close();
        Settings.set("tiles", "mahjong");
        TileStarter.playCode("30x16-gatherh-7-v1");
        Settings.set("lamp", true);
        game.copyCode();
        visit("free");
        Settings.set("tiles", "characters");
        TileStarter.playBoardFile(TestHooks.fixture("lost board.txt"), "none");
        matchCells([Qt.point(0, 0), Qt.point(1, 0)]);
        visit("dead-end");
        TileStarter.playCode("4x4-none-7-v1");
        App.answer(true);
        clearBoard();
        visit("won");
        // The next start deals a board unasked, which waits for the player.
        const size = Qt.size(main.width, main.height);
        restart();
        resize(size.width, size.height);
        visit("unstarted");
        start("arcade", "hard", 7);
        clearBoard();
        visit("new-shift");
        game.nextLevel();
        while (game.pairsLeft > 50)
            match();
        visit("arcade");
    }

    function tourRelaxed(): void {
        Settings.set("relaxed", true);
        Settings.set("show_open_pairs", true);
        start("classic", "", 7);
        match();
        visit("relaxed");
        clearBoard();
        visit("relaxed-level");
        Settings.set("relaxed", false);
        Settings.set("show_open_pairs", false);
    }

    function tourJourney(): void {
        App.choose("journey");
        while (game.pairsLeft > 22)
            match();
        visit("journey");
        clearBoard();
        visit("prize");
        App.showGallery();
        visit("gallery");
        press(Names.scene(1));
        visit("picture");
        Actions.hallOfFame.trigger();
        for (const game of ["journey", "free", "daily"]) {
            dialog().turnTo(game);
            visit("hall-" + game);
        }
        dialog().close();
        App.showHome();
        visit("home");
    }

    function tourFiveSnake(): void {
        App.choose("five-snake");
        visit("five-start");
        begin("score");
        winGomoku();
        visit("gomoku");
        skipTo(FiveSnake.Ready);
        visit("ready");
        skipTo(FiveSnake.Running);
        eat(false);
        eat(false);
        visit("snake");
        crash();
        expectDialog("NameDialog");
        visit("NameDialog");
        dialog().accept();
        dialog().close();
        visit("crash");
    }

    function tourRush(): void {
        start("rush", "", 7);
        visit("tip");
        while (game.level < 7) {
            clearBoard();
            if (game.level === 5)
                visit("rush-level");
            game.nextLevel();
        }
        for (let made = 0; made < 11; ++made)
            match();
        Actions.freeze.trigger();
        Actions.bomb.trigger();
        visit("rush");
        TestHooks.pass(300000);
        expectNameField();
        visit("rush-over");
        Actions.hallOfFame.trigger();
        visit("hall-rush");
        dialog().close();
    }

    function tourDuel(): void {
        start("duel", "", 13);
        visit("lobby");
        [1, 2].forEach(() => Room.addRival());
        Room.setTeams(true);
        Room.setProps(true);
        settle();
        findAll(item => item instanceof LobbySeat, null)[2].racer.setHeadStart(2);
        Room.setReady(true);
        visit("countdown");
        for (let pass = 0; pass < 24; ++pass)
            TestHooks.pass(1000);
        visit("idle");
        for (let made = 0; made < 16; ++made)
            match();
        Room.aimAtNext();
        [Actions.mirror, Actions.fog, Actions.extra].filter(attack => attack.enabled).forEach(attack => attack.trigger());
        visit("race");
        closeTips();
        visit("race-without-tip");
        clearBoard();
        visit("standings");
        Actions.hallOfFame.trigger();
        visit("hall-duel");
        dialog().close();
        Room.showLobby();
    }

    function tourLobby(): void {
        start("duel", "", 13);
        ["room/RoomMapDialog", "room/PlayerDialog", "room/HeadStartDialog", "room/RelayDialog"].forEach(name => visitDialog(name));
        TestHooks.setRelayUp(false);
        RoomAccess.inviteFriends();
        expectDialog("RelayQuestionDialog");
        visit("RelayQuestionDialog");
        dialog().accept();
        TestHooks.pass(10000);
        until(() => RoomAccess.hasRelayFailed, "the relay is given up");
        visit("relay-failed");
        TestHooks.setRelayUp(true);
        RoomAccess.openToHomeNetwork();
        TestHooks.sendGuest(RoomAccess.addresses[0], RoomAccess.code, "小明 Ming");
        until(() => Room.seatCount === 2, "the guest joins");
        Room.addRival();
        visit("room");
        visitDialog("room/AddressesDialog");
        RoomAccess.inviteFriends();
        TestHooks.sendWatcher(RoomAccess.addresses[0], RoomAccess.code, "奶奶 Granny");
        until(() => RoomAccess.invite !== "" && Room.watchers.length === 1, "the invite is made, and the watcher joins");
        Room.setTogether(true);
        visit("room-invite");
        App.newGame();
        expectDialog("GiveUpDialog");
        visit("close-room");
        dialog().reject();
        Room.leave();
        Actions.openDialog("room/JoinDialog");
        for (const way of ["invite", "home"]) {
            dialog().turnTo(way);
            visit("join-" + way);
        }
        dialog().reject();
        activate();
        start("together", "", 13);
        visit("together-lobby");
        Actions.hallOfFame.trigger();
        dialog().turnTo("together");
        visit("hall-together");
        dialog().close();
    }

    function tourTogether(): void {
        start("together", "", 13);
        RoomAccess.openToHomeNetwork();
        Room.setMap("train");
        Room.addKeyboardPlayer();
        while (!Room.isFull)
            Room.addRival();
        Room.setReady(true);
        visit("together-countdown");
        TestHooks.pass(9000);
        // The partners match meanwhile, so `match` could not count the pairs that are left.
        for (let made = 0; made < 11; ++made)
            winningPair().forEach(cell => seat.board.select(cell.y, cell.x));
        visit("together");
        closeTips();
        visit("together-without-tip");
        while (Room.stage === Room.Playing)
            TestHooks.pass(20000);
        hurry();
        visit("together-result");
        Room.leave();
    }

    function tourWatching(): void {
        start("duel", "", 13);
        RoomAccess.openToHomeNetwork();
        Room.setMap("cat");
        [1, 2, 3].forEach(() => Room.addRival());
        Room.sit(false);
        TestHooks.sendGuest(RoomAccess.addresses[0], RoomAccess.code, "小明 Ming");
        until(() => Room.stage !== Room.Lobby, "the guest starts the round");
        TestHooks.pass(9000);
        visit("watching");
        Room.sit(true);
        visit("watching-seated");
        while (Room.stage === Room.Playing)
            TestHooks.pass(20000);
        visit("watched-standings");
        Room.leave();
    }

    function tourMaps(): void {
        App.showEditor();
        MapEditor.open("snowman");
        MapEditor.save("雪人 Snowman of the North");
        until(() => MapEditor.hasFile, "the map is written");
        visit("editor");
        ["maps/SaveMapDialog", "maps/RenameMapDialog", "maps/DeleteMapDialog", "maps/OpenMapDialog", "maps/ClassicMapDialog"].forEach(name => visitDialog(name));
        MapEditor.touch(0, 0, "i", true, false);
        visit("editor-flaw");
    }

    function tourStartCard(): void {
        for (const mode of Array.from(Modes.all)) {
            Actions.openStartCard(mode.key);
            visit("start-" + mode.key);
            if (mode.key === "free") {
                dialog().tab.size = "custom";
                visit("start-custom");
            }
            dialog().reject();
            activate();
        }
    }

    function tourPreferences(): void {
        Actions.preferences.trigger();
        visit("PreferencesDialog");
        dialog().page = "keys";
        visit("keys");
        named("key:undo").press();
        visit("keys-listening");
        keyClick(Qt.Key_F5);
        visit("keys-conflict");
        dialog().close();
    }

    function tour(): void {
        tourLesson();
        tourTiles();
        tourRelaxed();
        tourJourney();
        tourRush();
        reviewTour.run();
        puzzleTour.run();
        obstacleTour.run();
        trailTour.run();
        routeTour.run();
        tourDuel();
        tourLobby();
        tourTogether();
        tourWatching();
        tourMaps();
        tourStartCard();
        ["look/LookDialog", "tiles/CodeDialog", "look/ColourDialog", "shell/LampDialog", "shell/QuitDialog", "shell/AboutDialog", "shell/LicencesDialog", "preferences/LanguageDialog", "music/MusicDialog", "music/MusicChooser", "look/TileFolderChooser"].forEach(name => visitDialog(name));
        Pictures.importSheet(TestHooks.fixture("sheet/faces.png"));
        until(() => dialog() && SheetCutter.art !== "", "the sheet is cut");
        visit("SheetDialog");
        dialog().reject();
        tourPreferences();
        Actions.howToPlay.trigger();
        for (const topic of ["LinkHelp", "ShiftHelp", "ModeHelp", "TwistHelp", "KeyHelp", "DuelHelp", "TogetherHelp", "FiveHelp"]) {
            dialog().topic = topic;
            visit(topic);
        }
        dialog().close();
        tourFiveSnake();
    }
}
