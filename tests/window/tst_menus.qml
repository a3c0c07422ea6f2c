import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the menus and the toolbar, and the reasons that their commands give while they are off.
LayoutCase {
    readonly property var menuKeys: [Qt.Key_G, Qt.Key_M, Qt.Key_U, Qt.Key_S, Qt.Key_H]

    function entriesOf(menu: var): var {
        return Array.from(Array(menu.count).keys(), index => menu.itemAt(index)).filter(entry => entry instanceof MenuEntry);
    }

    // Opens every menu and submenu in turn, and calls `visitMenu` with each while it is open.
    function forEachMenu(visitMenu: var): void {
        const walk = menu => {
            settle();
            visitMenu(menu);
            for (const entry of entriesOf(menu).filter(entry => entry.subMenu)) {
                entry.triggered();
                verify(entry.subMenu.visible, entry.text);
                walk(entry.subMenu);
                entry.subMenu.close();
            }
        };
        const bar = findAll(item => item instanceof MainMenuBar, null)[0];
        compare(bar.count, menuKeys.length);
        menuKeys.forEach((key, index) => {
                keyClick(key, Qt.AltModifier);
                verify(bar.menuAt(index).visible, bar.menuAt(index).title);
                walk(bar.menuAt(index));
                bar.menuAt(index).close();
            });
    }

    function toolButton(command: GameAction): var {
        return findAll(item => item instanceof ToolButton && item.command === command, null)[0] ?? null;
    }

    function checkReasons(situation: string): void {
        settle();
        for (const command of Array.from(Actions.all).filter(command => !command.enabled)) {
            heard = [];
            command.pressKey();
            until(() => heard.length > 0, command.name + " says why it is off: " + situation);
        }
    }

    function startPuzzle(): void {
        start("puzzle", "", 1);
        until(() => game.pairsLeft > 0, "the puzzle is made");
    }

    function test_no_menu_is_long_and_every_action_is_in_one() {
        const commands = [];
        forEachMenu(menu => {
                verify(entriesOf(menu).length <= 9, menu.title);
                commands.push(...entriesOf(menu).map(entry => entry.command));
            });
        // The Repeat submenu stands for the action that steps through its choices.
        compare(Array.from(Actions.all).filter(command => !commands.includes(command)).map(command => command.name), ["repeat-music"]);
    }

    function test_every_menu_fits_the_window() {
        start("free", "", 3);
        match();
        for (const row of [[100, 400, 400], [200, 1358, 728]]) {
            Settings.set("text_scale", row[0]);
            resize(row[1], row[2]);
            forEachMenu(menu => compare(faultsIn(menu.contentItem.parent), [], menu.title + " at " + row));
        }
    }

    function test_a_menu_names_keys_as_the_preferences_do() {
        Keymap.assign("hint", "Alt+Left");
        keyClick(Qt.Key_M, Qt.AltModifier);
        verify(shows("Alt+←"));
    }

    function test_change_music_is_one_press_from_the_toolbar() {
        mouseClick(toolButton(Actions.changeMusic));
        expectBrowser("MusicChooser");
    }

    function test_the_toolbar_stays_put_in_every_tile_mode() {
        const commands = [Actions.chooseGame, Actions.newGame, Actions.pause, Actions.hint, Actions.shuffle, Actions.music, Actions.changeMusic, Actions.fullScreen, Actions.hallOfFame];
        const places = () => {
            settle();
            return commands.map(command => toolButton(command)?.mapToItem(null, 0, 0).x).join();
        };
        for (const width of [400, 600, 800, 1040]) {
            resize(width, 600);
            start("classic", "", 3);
            const inClassic = places();
            for (const mode of ["arcade", "rush", "journey", "free"]) {
                start(mode, mode === "arcade" ? "easy" : "", 3);
                compare(places(), inClassic, mode + " at " + width);
            }
            App.paused = true;
            compare(places(), inClassic, "paused at " + width);
            App.paused = false;
        }
    }

    function test_undo_says_its_price_in_words() {
        match();
        verify(!shows("−500"));
        compare(Actions.undo.tip(), "Undo · costs 500 points  (Ctrl+Z)");
        keyClick(Qt.Key_M, Qt.AltModifier);
        verify(shows("Undo (costs 500 points)"));
    }

    function test_hint_is_lit_for_a_player_who_is_stuck() {
        start("free", "", 3);
        match();
        verify(!toolButton(Actions.hint).isLit);
        TestHooks.pass(31000);
        verify(toolButton(Actions.hint).isLit);
        match();
        verify(!toolButton(Actions.hint).isLit);
    }

    function test_every_action_that_is_off_says_why() {
        checkReasons("Classic");
        match();
        App.paused = true;
        checkReasons("paused");
        App.paused = false;
        clearBoard();
        checkReasons("between levels");
        start("rush", "", 3);
        checkReasons("Rush");
        TileStarter.playCode("4x4-none-7-v1");
        checkReasons("Free Play");
        clearBoard();
        checkReasons("won");
        Review.open();
        checkReasons("review");
        startPuzzle();
        checkReasons("puzzle");
        start("duel", "", 13);
        checkReasons("lobby");
        Room.setReady(true);
        checkReasons("countdown");
        TestHooks.pass(3000);
        checkReasons("race");
        start("five-snake", "", 1);
        checkReasons("Gomoku");
        for (const show of [App.showHome, App.showEditor, () => App.choose("lesson")]) {
            show();
            checkReasons("page " + App.page);
        }
    }

    function test_a_click_or_a_key_shows_the_reason() {
        match();
        App.paused = true;
        mouseClick(toolButton(Actions.hint));
        expect("The game is paused.");
        compare(toolButton(Actions.hint).Accessible.description, "The game is paused.");
        App.showHome();
        keyClick(Qt.Key_F6);
        expect("This works only on a board of tiles.");
        press("Game");
        mouseClick(button("Pause"));
        expect("nothing to pause");
        verify(!button("Save and Load"), "the menu has closed");
    }

    function test_a_reason_is_seen_over_a_dialog() {
        Actions.about.trigger();
        Actions.explain("A reason.");
        const toast = named("toast");
        const popup = dialog().contentItem.parent;
        verify(toast.parent === popup.parent && toast.z > popup.z);
        dialog().reject();
        match();
    }

    function test_open_pairs_are_offered_only_where_no_record_is_at_stake() {
        Actions.openPairs.pressKey();
        expect("only where no record or star is at stake");
        Settings.set("relaxed", true);
        TileStarter.playNew("classic");
        keyClick(Qt.Key_M, Qt.AltModifier);
        press("Show Open Pairs");
        verify(Actions.openPairs.ticked && game.openPairs > 0);
    }

    function test_a_review_offers_no_moves_and_says_why() {
        TileStarter.playCode("4x4-none-7-v1");
        clearBoard();
        choose(["Play", "Review"]);
        verify([Actions.hint, Actions.shuffle, Actions.undo, Actions.lamp].every(command => !command.enabled && !toolButton(command)));
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        expect("This does not work in a review.");
        Review.seek(0);
        Review.setPlaying(true);
        mouseClick(toolButton(Actions.pause));
        compare([Review.playing, App.paused], [false, false]);
    }

    function test_a_puzzle_has_no_shuffle_and_its_code_can_be_sent() {
        startPuzzle();
        settle();
        verify(toolButton(Actions.hint) && toolButton(Actions.undo) && !toolButton(Actions.shuffle));
        const dealt = TestHooks.board();
        choose(["Game", "Share", "Copy Board Code"]);
        compare(TestHooks.clipboard(), Puzzles.code);
        start("free", "", 3);
        choose(["Game", "Share", "Play Board Code…"]);
        named("code").text = TestHooks.clipboard();
        press("Play");
        until(() => Actions.showsPuzzle && TestHooks.board() === dealt, "the same puzzle is made");
    }

    function test_learn_to_play_stays_in_help() {
        choose(["Help", "Learn to Play"]);
        compare(game.mode, "lesson");
    }

    name: "Menus"
}
