import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the effects that celebrate a match, a combo and a win, and the sharing of a result.
WindowCase {
    function awaitEffects(): void {
        until(() => findAll(item => item instanceof BoardEffects, null).length === 1, "the effects are loaded");
    }

    function winSmallBoard(ms: int): void {
        TileStarter.playFree("4x4", "none");
        TestHooks.pass(ms);
        while (game.pairsLeft > 0)
            match();
    }

    function test_the_page_can_be_left_in_the_moment_of_its_last_match() {
        // The delayed work of a page that has been left is done before Qt deletes that page.
        Settings.set("reduced_motion", true);
        TileStarter.playFree("4x4", "none");
        while (game.pairsLeft > 1)
            match();
        winningPair().forEach(cell => seat.board.select(cell.y, cell.x));
        App.showHome();
        expect("Journey");
        verify(!named("panel"));
    }

    function test_points_and_seconds_float_up_from_the_match() {
        start("arcade", "easy", 7);
        awaitEffects();
        match();
        TestHooks.pass(9000);
        const pair = winningPair();
        const second = board().tileIn(pair[1]);
        const place = Qt.point(second.x + second.width / 2, second.y + second.height / 2);
        matchCells(pair);
        const impact = findAll(item => item instanceof Impact && item.seconds === "+3 s", null)[0];
        compare(impact.points, "+100");
        verify(Math.hypot(impact.earnedAt.x - place.x, impact.earnedAt.y - place.y) < 6);
    }

    function test_a_combo_is_shown_heard_called_out_and_lost() {
        [1, 2].forEach(() => match());
        verify(!named("combo"));
        match();
        verify(named("combo").leftMs > 0, "the meter has the combo's time when it appears");
        [4, 5].forEach(() => match());
        compare([named("combo").Accessible.name, heard[heard.length - 1]], ["5 in a row", "5 in a row. Pairs left: 35."]);
        verify(shows("Nice!"));
        until(() => !named("combo") || named("combo").leftMs < 3900, "its timer drains");
        TestHooks.pass(4001);
        verify(!named("combo"));
        TestHooks.pass(240000);
        expect("Most in a row");
        compare(findAll(item => item instanceof Figure && item.label === "Most in a row", null)[0].value, "5");
        verify(!shows("×"));
    }

    function test_luck_shows_on_the_board_even_with_reduced_motion() {
        Settings.set("reduced_motion", true);
        start("arcade", "hard", 7);
        awaitEffects();
        while (!heard.some(text => /Lucky!|Unlucky!/.test(text)))
            match();
        verify(heard[heard.length - 1].includes(named("luck").headline + " " + named("luck").detail));
        compare(findAll(item => item instanceof Impact || item instanceof Sparks, null), []);
        while (game.pairsLeft > 0)
            match();
        verify(!named("cheer") && shows("Level 1 Cleared"));
    }

    function test_each_occasion_has_its_celebration_which_a_key_or_a_click_ends() {
        winSmallBoard(60000);
        settle();
        compare([named("cheer").text, named("panel").item], ["Cleared!", null]);
        mouseClick(board());
        verify(!named("cheer") && shows("Board Cleared"));
        winSmallBoard(1000);
        compare(named("cheer").text, "New Record!");
        keyClick(Qt.Key_X);
        verify(!named("cheer") && shows("New best time!") && heard.some(text => text.includes("A new record!")));
        winSmallBoard(90000);
        expect("Board Cleared");
    }

    function test_a_result_is_copied_and_played_against() {
        winSmallBoard(90000);
        const code = game.code;
        const time = Names.time(seat.clock.seconds);
        expectPanel("Board Cleared");
        press("Copy Result");
        compare(TestHooks.clipboard(), "Lianliankan Free Play · " + code + " · " + time + " · " + game.paceCode);
        choose(["Game", "Share", "Play Board Code…"]);
        keyClick(Qt.Key_V, Qt.ControlModifier);
        keyClick(Qt.Key_Return);
        compare([game.code, game.pairsLeft, shows("Friend: " + time)], [code, 8, true]);
        clearBoard();
        expect("You beat " + time + " by");
    }

    function test_a_long_press_that_matches_lights_nothing() {
        TileStarter.playCode("16x9-down-7-v1");
        const pair = winningPair();
        const second = board().tileIn(pair[1]);
        const place = second.mapToItem(board(), second.width / 2, second.height / 2);
        clickCell(pair[0]);
        mousePress(board(), place.x, place.y);
        wait(700);
        mouseRelease(board(), place.x, place.y);
        compare([game.pairsLeft, tiles().filter(tile => tile.body === "body-hinted")], [71, []]);
    }

    name: "Feel"
}
