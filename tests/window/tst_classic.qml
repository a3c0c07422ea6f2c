import QtQuick
import Lianliankan
import LianliankanTest

// These tests play Classic by mouse, touch and keyboard: selecting, help, pausing, dead ends and starting again.
WindowCase {
    // Returns two tiles that belong to no removable pair, with the same face or with different ones.
    function unmatchedPair(sameFace: bool): var {
        const removable = TestHooks.removablePairs().map(String);
        const stuck = tiles().filter(tile => !removable.includes(String(tile.cell)));
        const partner = tile => stuck.find(other => other !== tile && (other.face === tile.face) === sameFace);
        const first = stuck.find(partner);
        return [first, partner(first)];
    }

    function test_first_start_is_classic() {
        compare([game.mode, seat.board.columns, seat.board.rows], ["classic", 10, 8]);
        compare(new Set(tiles().map(tile => tile.face)).size, 20);
        compare(["Score", "Hints", "Shuffles", "Pairs left", "Time"].map(stat), ["0", "3", "3", "40", "240 s"]);
        verify(shows("Pick two equal tiles"));
        verify(!seat.clock.running);
        compareAtRest();
    }

    function test_select_and_deselect() {
        const pair = unmatchedPair(false);
        const first = pair[0];
        const other = pair[1];
        mousePress(first);
        compare(selectedTiles(), [first], "a click acts on press");
        mouseRelease(first);
        mouseClick(first);
        compare(selectedTiles(), []);
        mouseClick(first);
        mouseClick(other);
        compare(selectedTiles(), [other]);
        keyClick(Qt.Key_Escape);
        compare([selectedTiles(), game.pairsLeft], [[], 40]);
    }

    function test_an_unreachable_pair_shakes() {
        const pair = unmatchedPair(true);
        const first = pair[0];
        const second = pair[1];
        mouseClick(first);
        mouseClick(second);
        compare(tiles().filter(tile => tile.isShaken).length, 2);
        verify(first.isShaken && first.motion.shaking.running);
        compare([selectedTiles(), game.pairsLeft], [[second], 40]);
    }

    function test_a_right_click_or_long_press_lights_a_face() {
        const lit = () => tiles().filter(tile => tile.mark !== BoardModel.Plain).map(tile => tile.face);
        const tile = tiles()[0];
        mouseClick(tile, 5, 5, Qt.RightButton);
        compare(lit(), Array(4).fill(tile.face));
        keyClick(Qt.Key_Escape);
        compare(lit(), []);
        const finger = touchEvent(tile).press(0, tile).commit();
        until(() => lit().length === 4, "a long press lights the face");
        finger.release(0, tile).commit();
    }

    function test_a_match_draws_its_line_and_scores() {
        Settings.set("link_ms", 1000);
        const pair = winningPair().map(cell => board().tileIn(cell));
        match();
        const line = named("matchLine");
        verify(line.points.length >= 2 && line.points.length <= 4);
        compare([board().tileUnder(line.points[0].x, line.points[0].y), line.color], [null, Theme.red]);
        verify(pair.every(tile => tile.visible && tile.body === "body-selected"));
        compare([stat("Score"), stat("Pairs left"), seat.clock.running], ["100", "39", true]);
        verify(!shows("Pick two equal tiles"));
        verify(heard.includes("Matched. Pairs left: 39."));
        compareAtRest();
        compare(named("matchLine"), null);
    }

    function test_a_vanishing_tile_ignores_clicks() {
        Settings.set("link_ms", 1000);
        const vanishing = board().tileIn(winningPair()[0]);
        match();
        mouseClick(vanishing);
        compare(selectedTiles(), []);
        match();
        compare([game.pairsLeft, selectedTiles()], [38, []]);
    }

    function test_the_next_level_is_dealt_under_the_card_and_waits_for_the_player() {
        clearBoard();
        verify(shows("Level 1 Cleared"));
        const left = seat.clock.seconds;
        compare(game.score, 4000 + 20 * left + 3 * 200 + 3 * 500);
        verify(shows("Seconds left: " + left) && shows("+600") && shows("+1,500"));
        verify(shows("Unused hints: 3") && !shows("in a row: ") && !shows("Most in a row"));
        until(() => game.level === 2, "level 2 is dealt");
        TestHooks.pass(60000);
        compare([shows("Level 1 Cleared"), shows("+1,500"), tiles().length, seat.clock.running, seat.clock.seconds], [true, true, 0, false, 220]);
        keyClick(Qt.Key_Space);
        settle();
        compare([seat.clock.limit, game.hints, game.shuffles, game.pairsLeft], [220, 4, 4, 40]);
        verify(board().activeFocus);
        compareAtRest();
    }

    function test_a_click_anywhere_starts_the_next_level_but_a_late_one_does_not() {
        Settings.set("reduced_motion", true);
        for (const place of [() => named("hints"), () => named("panel")]) {
            clearBoard();
            mouseClick(board(), 20, 20);
            compare(game.phase, TileGame.BetweenLevels);
            expectPanel("Level " + game.clearedLevel + " Cleared");
            waitForTimers(100);
            mouseClick(place());
            compare([game.phase, selectedTiles(), game.hints], [TileGame.Playing, [], 2 + game.level]);
        }
    }

    function test_a_relaxed_game_shows_no_clock() {
        Settings.set("relaxed", true);
        for (const mode of ["classic", "journey"]) {
            TileStarter.playNew(mode);
            App.paused = false;
            for (const width of [500, 1040]) {
                resize(width, 740);
                verify(shows("Relaxed") && !named("timeBar"), mode + width);
                compare(findAll(item => item instanceof TimeStat, null), []);
            }
            clearBoard();
            expect("Unused hints");
            verify(!shows("Seconds left") && !shows("time"));
        }
    }

    function test_a_stuck_player_sees_the_hint_button_lit_and_may_count_open_pairs() {
        TileStarter.playFree("8x6", "none");
        match();
        verify(!named("hints").isOffered && !shows("Open pairs"));
        TestHooks.pass(31000);
        verify(named("hints").isOffered && !named("shuffles").isOffered);
        mouseClick(named("hints"));
        verify(!named("hints").isOffered);
        Settings.set("show_open_pairs", true);
        for (const width of [1040, 400]) {
            resize(width, 740);
            compare(stat("Open pairs"), String(TestHooks.removablePairs().length / 2));
        }
    }

    function test_a_board_that_was_dealt_unasked_waits_for_play() {
        TileStarter.playFree("4x4", "none");
        clearBoard();
        restart();
        verify(shows("Ready When You Are") && !seat.clock.running && tiles().length === 0);
        press("Play");
        match();
        keyClick(Qt.Key_F7);
        verify(shows("Paused") && button("Resume"));
    }

    function test_hint() {
        keyClick(Qt.Key_F5);
        const lit = tiles().filter(tile => tile.body === "body-hinted");
        compare([lit.length, stat("Hints")], [2, "2"]);
        verify(named("hintLine").points.length >= 2);
        for (let again = 0; again < 20; ++again)
            keyClick(Qt.Key_F5);
        compare(stat("Hints"), "2", "asking again costs nothing");
        lit.forEach(tile => mouseClick(tile));
        compare([game.pairsLeft, named("hintLine").points.length], [39, 0]);
        press("Hint");
        match();
        choose(["Play", "Hint"]);
        match();
        verify(!button("Hint").enabled);
        keyClick(Qt.Key_F5);
        expect("You have no hints left.");
    }

    function test_shuffle() {
        const before = TestHooks.board();
        keyClick(Qt.Key_F6);
        verify(TestHooks.board() !== before);
        press("Shuffle");
        choose(["Play", "Shuffle"]);
        compareAtRest();
        verify(!button("Shuffle").enabled);
        keyClick(Qt.Key_F6);
        expect("You have no shuffles left.");
    }

    function test_pause_hides_the_tiles_and_stops_the_clock() {
        match();
        const cell = board().mapToItem(null, board().width / 2 - 200, board().height / 2 - 200);
        keyClick(Qt.Key_F7);
        const seconds = seat.clock.seconds;
        TestHooks.pass(5000);
        mouseClick(scene(), cell.x, cell.y);
        keyClick(Qt.Key_F6);
        compare([tiles().length, seat.clock.seconds, game.shuffles], [0, seconds, 3]);
        verify(["Hint", "Shuffle", "Undo", "Redo"].every(text => !button(text).enabled));
        keyClick(Qt.Key_Space);
        compare([App.paused, seat.clock.running, selectedTiles()], [false, true, []]);
        verify(board().activeFocus);
    }

    function test_a_dialog_hides_the_tiles_and_stops_the_clock() {
        match();
        choose(["Help", "About"]);
        expectDialog("AboutDialog");
        keyClick(Qt.Key_F6);
        compare([tiles().length, seat.clock.running, game.shuffles], [0, false, 3]);
        keyClick(Qt.Key_Escape);
        settle();
        compare([tiles().length, seat.clock.running, board().activeFocus], [78, true, true]);
    }

    function test_minimising_pauses() {
        match();
        main.showMinimized();
        until(() => App.paused, "the game pauses");
    }

    function test_the_keyboard_plays() {
        const mark = () => findAll(item => item instanceof CursorMark, null).length;
        compare([mark(), seat.board.cursor], [0, Qt.point(0, 0)]);
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_Left);
        compare([mark(), seat.board.cursor], [1, Qt.point(0, 0)]);
        for (let pair = 0; pair < 12; ++pair) {
            winningPair().forEach((cell, index) => {
                    while (seat.board.cursor.x !== cell.x)
                        keyClick(seat.board.cursor.x < cell.x ? Qt.Key_Right : Qt.Key_Left);
                    while (seat.board.cursor.y !== cell.y)
                        keyClick(seat.board.cursor.y < cell.y ? Qt.Key_Down : Qt.Key_Up);
                    compare(main.activeFocusItem, board().tileIn(cell));
                    keyClick(index ? Qt.Key_Return : Qt.Key_Space);
                });
            verify(main.activeFocusItem.Accessible.name.startsWith("Empty, row"));
        }
        compare(game.pairsLeft, 28);
        [Qt.Key_Left, Qt.Key_Up, Qt.Key_Right, Qt.Key_Down].forEach(key => keyClick(key, Qt.ControlModifier));
        verify(board().tileIn(seat.board.cursor));
    }

    function test_time_up_stays_until_dismissed() {
        clickCell(Qt.point(0, 0));
        TestHooks.pass(231000);
        verify(seat.clock.urgent && named("timeBar").share < 0.04);
        TestHooks.pass(9000);
        verify(shows("Time ran out."));
        keyClick(Qt.Key_Space);
        mouseClick(button("Play Again"));
        expectPanel("Game Over");
        mouseClick(board(), 20, 20);
        mouseClick(named("hints"));
        expect("This game is over.");
        compare([game.phase, dialog()], [TileGame.TimeUp, null]);
        keyClick(Qt.Key_Return);
        compare(["Score", "Hints", "Pairs left", "Time"].map(stat), ["0", "3", "40", "240 s"]);
    }

    function reachDeadEnd(shufflesToWaste: int): void {
        for (let seed = 1; !game.deadEnd && game.phase !== TileGame.NoMoves; ++seed) {
            start("classic", "", seed);
            for (let wasted = 0; wasted < shufflesToWaste; ++wasted)
                game.shuffle();
            playCarelessly(seed, () => false);
        }
    }

    function test_a_dead_end_offers_shuffle() {
        reachDeadEnd(0);
        expectPanel("Dead End");
        verify(!button("Hint").enabled);
        verify(named("panel").y + named("panel").height <= board().y, "no tile is covered");
        press("Shuffle");
        compare([game.deadEnd, game.shuffles, seat.clock.running], [false, 2, true]);
        clearBoard();
    }

    function test_a_dead_end_with_no_shuffle_loses() {
        reachDeadEnd(3);
        verify(shows("No pair can be joined, and no shuffle is left."));
    }

    function test_new_asks_first() {
        match();
        const before = TestHooks.board();
        keyClick(Qt.Key_N, Qt.ControlModifier);
        expectDialog("GiveUpDialog");
        press("Keep Playing");
        compare([TestHooks.board(), seat.clock.running], [before, true]);
        press("New");
        press("End This Game");
        expectDialog("NameDialog");
        compare(["Score", "Pairs left", "Time"].map(stat), ["0", "40", "240 s"]);
    }

    function test_arrows_move_between_a_dialogs_buttons() {
        match();
        keyClick(Qt.Key_N, Qt.ControlModifier);
        expectDialog("GiveUpDialog");
        keyClick(Qt.Key_Right);
        verify(button("End This Game").visualFocus);
        keyClick(Qt.Key_Left);
        verify(button("Keep Playing").visualFocus);
        keyClick(Qt.Key_Return);
        compare([dialog(), game.pairsLeft], [null, 39]);
    }

    function test_the_keys_that_take_tiles_never_end_the_game() {
        match();
        for (const key of [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter]) {
            keyClick(Qt.Key_N, Qt.ControlModifier);
            expectDialog("GiveUpDialog");
            keyClick(key);
            compare([dialog(), game.pairsLeft], [null, 39]);
        }
    }

    function test_the_keyboard_returns_to_the_board() {
        const detours = [() => keyClick(Qt.Key_Escape), () => [1, 2].forEach(() => keyClick(Qt.Key_F7)), () => keyClick(Qt.Key_N, Qt.ControlModifier), () => {
                App.load();
                button("Dismiss").forceActiveFocus();
                keyClick(Qt.Key_Return);
            }, () => {
                keyClick(Qt.Key_F10);
                verify(button("Quit"));
                keyClick(Qt.Key_Escape);
            }];
        for (const detour of detours) {
            keyClick(Qt.Key_Tab);
            verify(!board().activeFocus);
            detour();
            until(() => board().activeFocus, "the board has the keyboard after detour " + detours.indexOf(detour));
        }
    }

    function test_the_game_resumes_paused() {
        match();
        const before = TestHooks.board();
        restart();
        verify(App.paused && shows("Paused"));
        press("Resume");
        compare([TestHooks.board(), stat("Score")], [before, "100"]);
        compareAtRest();
    }

    name: "Classic"
}
