import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the hall of fame: entering a name, browsing and clearing its tables, and the statistics.
WindowCase {
    function finishGame(matches: int): void {
        start("classic", "", matches);
        for (let made = 0; made < matches; ++made)
            match();
        TestHooks.pass(240000);
        expectNameField();
    }

    function showHall(): void {
        press("Hall of Fame");
        expectDialog("HallOfFameDialog");
    }

    function rows(): var {
        settle();
        return findAll(item => item instanceof HallRow && !item.isHeading, null).map(row => row.cells[1] + " " + row.cells[2] + (row.isMarked ? "*" : "") + (row.isLit ? " lit" : ""));
    }

    function test_a_name_is_asked_for_and_kept() {
        finishGame(2);
        verify(shows("A new record: place 1") && shows("Time ran out."));
        type("<b>Ann</b>");
        keyClick(Qt.Key_Return);
        compare([dialog(), HallOfFame.newPlace, button("Play Again").activeFocus, shows("<b>Ann</b>")], [null, 0, true, true]);
        showHall();
        compare(rows(), ["<b>Ann</b> 200 lit"]);
        verify(findAll(item => item instanceof Text, null).every(text => text.textFormat === Text.PlainText));
        press("Close");
        finishGame(1);
        verify(shows("Place 2 in the top ten!"));
        compare(named("name").selectedText, "<b>Ann</b>");
        named("name").text = "王小明";
        press("OK");
        showHall();
        compare(rows(), ["<b>Ann</b> 200", "王小明 100 lit"]);
        restart();
        Settings.set("language", "zh_CN");
        keyClick(Qt.Key_H, Qt.ControlModifier);
        compare(rows(), ["<b>Ann</b> 200", "王小明 100"]);
    }

    function test_a_name_that_is_not_confirmed_is_kept_however_the_card_is_left() {
        const ways = [() => press("Play Again"), () => keyClick(Qt.Key_N, Qt.ControlModifier), () => keyClick(Qt.Key_G, Qt.ControlModifier), restart];
        ways.forEach((leave, index) => {
                finishGame(ways.length - index);
                type("p" + index);
                leave();
                wait(50);
                compare([dialog(), HallOfFame.newPlace], [null, 0]);
            });
        keyClick(Qt.Key_H, Qt.ControlModifier);
        compare(rows(), ["p0 400", "p1 300", "p2 200", "p3 100"]);
    }

    function test_late_keys_neither_change_the_name_nor_press_a_button() {
        finishGame(2);
        type("Ann");
        press("Play Again");
        match();
        TestHooks.pass(240000);
        for (let round = 0; round < 5; ++round) {
            [Qt.Key_D, Qt.Key_Space, Qt.Key_Left, Qt.Key_Return].forEach(key => keyClick(key));
            wait(400);
        }
        expectNameField();
        keyClick(Qt.Key_Space);
        compare([named("name").selectedText, HallOfFame.newPlace, game.phase], ["Ann", 2, TileGame.TimeUp]);
    }

    function test_a_game_that_is_given_up_asks_for_the_name_in_a_dialog() {
        match();
        keyClick(Qt.Key_N, Qt.ControlModifier);
        press("End This Game");
        expectDialog("NameDialog");
        type("Bo");
        keyClick(Qt.Key_Escape);
        expectDialog("HallOfFameDialog");
        compare(rows(), ["Bo 100 lit"]);
    }

    function test_a_long_name_is_cut() {
        finishGame(1);
        type("W".repeat(40));
        keyClick(Qt.Key_Return);
        showHall();
        compare(rows(), ["W".repeat(24) + " 100 lit"]);
    }

    function test_a_loaded_game_is_marked() {
        match();
        keyClick(Qt.Key_S, Qt.ControlModifier);
        expect("Game saved.");
        keyClick(Qt.Key_L, Qt.ControlModifier);
        press("Resume");
        TestHooks.pass(240000);
        expectNameField();
        keyClick(Qt.Key_H, Qt.ControlModifier);
        compare(rows(), ["Anonymous 100* lit"]);
        verify(shows("This game used Load."));
    }

    function test_tables_are_browsed_and_cleared() {
        finishGame(1);
        press("OK");
        showHall();
        choose(["Classic", "Arcade", "Hard"]);
        compare([HallOfFame.topTen, rows()], ["arcade-hard", []]);
        verify(!button("Clear Table…").enabled);
        choose(["Arcade", "Five & Snake · Most Rounds", "Master"]);
        compare(HallOfFame.topTen, "loop-master");
        choose(["Five & Snake · Most Rounds", "Classic", "Clear Table…", "Cancel"]);
        compare(rows().length, 1);
        choose(["Clear Table…", "Clear"]);
        compare(rows(), []);
    }

    function test_every_mode_has_a_page_with_its_statistics() {
        for (const layout of ["heart", "4x4"]) {
            TileStarter.playFree(layout, "down");
            clearBoard();
        }
        keyClick(Qt.Key_H, Qt.ControlModifier);
        expect("Heart · Slide down");
        compare([shows("4×4 · Slide down"), stat("Games played"), stat("Boards cleared"), named("statistics").results.length], [true, "2", "2", 2]);
        press("Close");
        App.choose("daily");
        clearBoard();
        keyClick(Qt.Key_H, Qt.ControlModifier);
        settle();
        verify(named("cleared:" + game.day) && stat("Pairs matched") === "56" && !named("chart"));
        press("Previous Month");
        verify(!named("cleared:" + game.day));
        choose(["Daily", "Journey"]);
        verify(shows("15. Lantern Festival") && stat("Games played") === "0");
    }

    function test_a_recent_board_opens_with_one_press() {
        choose(["Game", "More", "Recent Boards"]);
        expect("Your last twenty boards will be here");
        press("Close");
        TileStarter.playFree("4x4", "down");
        clearBoard();
        finishGame(2);
        press("OK");
        TestHooks.waitForWrites();
        showHall();
        choose(["Classic", "Recent Boards"]);
        verify(named("recent:0").text.startsWith("Classic · Level 1, Out of time") && named("recent:1").text.startsWith("Free Play · 4×4, Won"));
        verify(!named("statistics"));
        mouseClick(named("recent:0"));
        compare([dialog(), App.pageMode, Review.outcome, Review.playing], [null, "review", "time-up", false]);
        Actions.recentBoards.trigger();
        settle();
        mouseClick(named("recent:1"));
        compare([dialog(), Review.outcome, Review.playing], [null, "won", true]);
        until(() => named("moves").activeFocus, "the review has the keyboard");
        keyClick(Qt.Key_Escape);
        expectPanel("Game Over");
    }

    function test_a_best_time_has_its_replay() {
        TileStarter.playFree("4x4", "down");
        const dealt = TestHooks.board();
        clearBoard();
        TestHooks.waitForWrites();
        App.showHome();
        showHall();
        press("Replay 4×4 · Slide down");
        compare([dialog(), App.pageMode, Review.playing], [null, "review", true]);
        Review.seek(0);
        compare(TestHooks.board(), dealt);
        press("Back");
        compare(App.page, App.Home);
    }

    name: "HallOfFame"
}
