import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover Free Play and Daily: sizes, own maps and boards, the lamp, deal codes, best times and the replay.
WindowCase {
    function openSetup(): void {
        choose(["Game", "More", "Switch To", "Free Play"]);
        expectDialog("StartDialog");
        press("Custom");
    }

    function test_size_and_shift_are_chosen() {
        openSetup();
        choose(["Increase Columns, now 14", "Increase Rows, now 8"]);
        verify(shows("The number of tiles must be even.") && !button("Play").enabled);
        choose(["Increase Rows, now 9", "No sliding", "Slide to the centre", "Play"]);
        compare([game.mode, seat.board.columns, seat.board.rows, game.shift], ["free", 15, 10, "inward"]);
        compare([stat("Hints"), stat("Shuffles"), seat.clock.limit], ["-1", "-1", 0]);
        openSetup();
        choose(["Traditional Size, 18×8", "Play"]);
        compare([seat.board.columns, seat.board.rows, game.shift], [18, 8, "none"]);
        compareAtRest();
    }

    function test_own_maps() {
        TestHooks.addOwnMap("ring.txt", "# A ring\r\nXXXX\r\nx..x\r\nxxxx\r\n");
        TestHooks.addOwnMap("odd.txt", "xxx\nx..\nx..\n");
        openSetup();
        choose(["Rectangle…", "odd"]);
        verify(shows("odd number of tiles") && !button("Play").enabled);
        choose(["odd…", "ring", "Play"]);
        compare([game.pairsLeft, Actions.copyCode.enabled], [5, false]);
    }

    function test_a_bad_board_changes_nothing() {
        openSetup();
        press("Open a Board…");
        pick("BoardChooser", "ragged board.txt");
        expect("Cannot use “ragged board.txt”. Line 2: The length of the row is 2, but should be 4.");
        compare(game.mode, "classic");
        press("Dismiss");
        compare(named("problem"), null);
    }

    function test_a_lost_board_says_so() {
        openSetup();
        press("Open a Board…");
        pick("BoardChooser", "lost board.txt");
        compare([game.mode, game.pairsLeft, App.unranked], ["free", 3, "known"]);
        press("Can I Still Win?");
        until(() => stat("Can I still win?") === "No", "the lamp says no");
        press("Hint");
        expect("the board cannot be cleared");
        [Qt.point(0, 0), Qt.point(1, 0)].forEach(cell => clickCell(cell));
        expectPanel("Dead End");
        verify(["Undo", "Back to Winnable", "Shuffle"].every(text => button(text).enabled));
        press("Undo");
        verify(seat.clock.running && board().activeFocus);
    }

    function test_rewind_goes_back_to_a_winnable_board() {
        for (let seed = 1; game.lamp !== TileGame.Lost; ++seed) {
            TileStarter.playCode("8x6-left-" + seed + "-v1");
            App.answer(true);
            compare(game.lamp, TileGame.Off);
            Actions.lamp.trigger();
            playCarelessly(seed, () => {
                    until(() => game.lamp !== TileGame.Thinking, "the solver answers");
                    return game.lamp === TileGame.Lost;
                });
        }
        choose(["Play", "Back to Winnable"]);
        compare(stat("Can I still win?"), "Yes");
        compareAtRest();
        clearBoard();
    }

    function test_codes_are_copied_and_played() {
        TileStarter.playFree("12x6", "down");
        const dealt = TestHooks.board();
        choose(["Game", "Share", "Copy Board Code"]);
        const code = TestHooks.clipboard();
        expect(code);
        press("New");
        verify(TestHooks.board() !== dealt && !shows("no record:"));
        choose(["Game", "Share", "Play Board Code…"]);
        type("nonsense");
        keyClick(Qt.Key_Return);
        verify(shows("A board code looks like"));
        named("code").text = " " + code.toUpperCase().replace(/-/g, " ");
        press("Play");
        compare(TestHooks.board(), dealt);
        verify(shows("no record:"));
    }

    function test_restart_board() {
        verify(!Actions.restartBoard.enabled);
        TileStarter.playFree("6x4", "none");
        const dealt = TestHooks.board();
        match();
        TestHooks.pass(61000);
        choose(["Game", "Restart Board"]);
        expect("Restart This Board?");
        press("Restart");
        compare([TestHooks.board(), stat("Score"), App.unranked], [dealt, "0", "seen"]);
        verify(seat.clock.seconds < 60);
    }

    function test_best_time_and_replay() {
        TileStarter.playFree("4x4", "down");
        clearBoard();
        expectPanel("Board Cleared");
        verify(shows("New best time!"));
        press("Watch Replay");
        verify(Actions.isReviewing && Review.playing);
        until(() => tiles().length > 0 && tiles().length < 16, "the replay takes tiles away");
        press("Back");
        compare(tiles().length, 0);
        expectPanel("Board Cleared");
        press("Watch Replay");
        until(() => {
                TestHooks.pass(500);
                return !Review.playing;
            }, "the replay ends");
        compare(tiles().length, 0);
        keyClick(Qt.Key_Escape);
        expectPanel("Board Cleared");
        press("Home");
        verify(shows("Best time 0:"));
    }

    function test_daily() {
        choose(["Home", "Daily and Puzzles", "Play"]);
        const dealt = TestHooks.board();
        compare([seat.board.columns, seat.board.rows, App.unranked], [14, 8, ""]);
        clearBoard();
        expectPanel("Board Cleared");
        compare(Progress.dailyStreak, 1);
        press("Play Again");
        compare([TestHooks.board(), App.unranked], [dealt, "seen"]);
    }

    name: "FreePlay"
}
