import QtQuick
import Lianliankan
import LianliankanTest

// These tests play Five & Snake in the window, from its start page to the hall of fame.
FiveCase {
    function test_the_start_page() {
        choose(["Home", "Relax", "Five & Snake", "Play", "Rules"]);
        verify(shows("First Gomoku"));
        choose(["Close", "Most Points", "Master", "Increase Snake speed, now 5", "Play"]);
        compare([App.page, FiveSnake.variant, FiveSnake.opponent, FiveSnake.speed], [App.Game, "score", "master", 6]);
        choose(["Game", "More", "Switch To", "Five & Snake", "Play", "Back"]);
        compare(App.page, App.Home);
    }

    function test_stones_by_mouse_touch_and_keyboard() {
        begin("loop");
        keyClick(Qt.Key_Left);
        keyClick(Qt.Key_Space);
        compare(FiveSnake.lastStone, Qt.point(6, 7));
        awaitAnswer();
        clickPoint(Qt.point(6, 7));
        clickPoint(Qt.point(-1, 3));
        compare([count(FiveSnake.Black), count(FiveSnake.White), FiveSnake.stage], [1, 1, FiveSnake.PlayerTurn]);
        const ground = named("ground");
        touchEvent(ground).press(0, ground, 5, 5).commit().release(0, ground, 5, 5).commit();
        awaitAnswer();
        compare(FiveSnake.stones[0], FiveSnake.Black);
        verify(named("lastStone") && heard.includes("Black stone, row 1, column 1"));
        compare(findAll(item => item instanceof StoneImage && item.opacity === 1, null).length, 4);
    }

    function test_a_double_click_is_told_from_clicks_on_two_points() {
        begin("loop");
        const ground = named("ground");
        const pointer = findAll(item => item instanceof MouseArea, named("fiveBoard"))[0];
        const targetAt = (column, row) => pointer.clickTargetAt(ground.x + column * ground.pitch, ground.y + row * ground.pitch);
        compare([targetAt(2.1, 1.1), targetAt(2.9, 1.9), targetAt(3.1, 1.1), targetAt(-0.5, 1)], [17, 17, 18, -1]);
    }

    function test_no_sentence_moves_the_board() {
        resize(400, 400);
        begin("loop");
        const place = () => String(named("ground").mapToItem(null, 0, 0, named("ground").width, named("ground").height));
        const atFirst = place();
        winGomoku();
        skipTo(FiveSnake.Running);
        settle();
        compare(place(), atFirst);
    }

    function test_loop_into_its_second_round_and_the_hall_of_fame() {
        begin("loop");
        winGomoku();
        verify(named("winningLine") && shows("Five in a row!"));
        const obstacles = count(FiveSnake.White);
        skipTo(FiveSnake.Ready);
        compare([count(FiveSnake.Black), count(FiveSnake.White), Snake.cells.length], [0, obstacles, 2]);
        skipTo(FiveSnake.Running);
        eat(false);
        verify(shows("Round won!"));
        skipTo(FiveSnake.PlayerTurn);
        compare([stat("Rounds won"), count(FiveSnake.White)], ["1", 0]);
        winGomoku();
        skipTo(FiveSnake.Running);
        crash();
        verify(shows("The snake hit"));
        expectDialog("NameDialog");
        press("OK");
        compare([HallOfFame.topTen, HallOfFame.litRow, HallOfFame.newScore], ["loop-beginner", 0, 1]);
    }

    function test_score_to_the_hall_of_fame() {
        begin("score");
        winGomoku();
        skipTo(FiveSnake.Running);
        verify(findAll(item => item instanceof StoneImage && item.picture === "berry", null).length >= 5);
        eat(true);
        eat(true);
        verify(FiveSnake.score >= 20);
        compare(FiveSnake.score, 10 * (Snake.cells.length - 2));
        crash();
        expectDialog("NameDialog");
        press("OK");
        compare([HallOfFame.topTen, HallOfFame.litRow, HallOfFame.newScore], ["score-beginner", 0, FiveSnake.score]);
        press("Close");
        expectPanel("Game Over");
        compare(main.activeFocusItem.text, "Play Again");
        press("Play Again");
        compare([FiveSnake.stage, count(FiveSnake.White)], [FiveSnake.PlayerTurn, 0]);
    }

    function test_a_hint_and_a_take_back_unrank_the_game() {
        begin("loop");
        verify(!Actions.undo.enabled && App.unranked === "");
        press("Hint");
        verify(named("hinted") && shows("no record:"));
        keyClick(Qt.Key_Space);
        awaitAnswer();
        compare([count(FiveSnake.Black), count(FiveSnake.White), named("hinted")], [1, 1, null]);
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        compare([count(FiveSnake.Black), count(FiveSnake.White), FiveSnake.stage], [0, 0, FiveSnake.PlayerTurn]);
    }

    function test_a_swipe_steers_and_a_restart_resumes() {
        begin("loop");
        winGomoku();
        skipTo(FiveSnake.Running);
        const page = named("fiveBoard");
        touchEvent(page).press(0, page, 100, 100).commit().move(0, page, 104, 180).commit().release(0, page, 104, 180).commit();
        TestHooks.pass(1000);
        compare(Snake.heading, Qt.point(0, 1));
        keyClick(Qt.Key_F7);
        const cells = String(Snake.cells);
        restart();
        TestHooks.pass(3000);
        compare([App.page, App.paused, String(Snake.cells)], [App.Game, true, cells]);
    }

    function test_an_open_menu_holds_the_snake() {
        begin("loop");
        winGomoku();
        skipTo(FiveSnake.Running);
        press("Game");
        verify(App.paused);
        press("Resume");
        until(() => named("fiveBoard").activeFocus, "the keys steer again");
        compare([App.paused, FiveSnake.stage], [false, FiveSnake.Countdown]);
    }

    function test_losing_at_gomoku_ends_the_game() {
        Settings.set("opponent", "strong");
        begin("loop");
        for (let place = 0; !FiveSnake.isOver; place += 2) {
            clickPoint(Qt.point(place % 15, 3 * Math.floor(place / 15)));
            awaitAnswer();
        }
        verify(named("winningLine") && shows("White made five in a row."));
    }

    name: "FiveSnake"
}
