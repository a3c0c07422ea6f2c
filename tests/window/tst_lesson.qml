import QtQuick
import Lianliankan
import LianliankanTest

// These tests play the lesson by mouse and by keyboard, skip it, and check to whom it is offered.
WindowCase {
    function offer(): void {
        TestHooks.offerLesson();
        until(() => button("Learn to Play")?.activeFocus, "the offer has the keyboard");
    }

    function begin(): void {
        App.choose("lesson");
        reach(1);
    }

    function reach(step: int): void {
        until(() => game.mode === "lesson" && game.level === step, "step " + step + " begins");
        settle();
    }

    function hears(words: string): void {
        until(() => Array.from(heard).some(text => text.includes(words)), "\"" + words + "\" is spoken");
    }

    function litCells(): var {
        return tiles().filter(tile => tile.body === "body-twin").map(tile => Qt.point(tile.cell.x, tile.cell.y));
    }

    function finishStep(): void {
        const step = game.level;
        clearBoard();
        TestHooks.pass(1200);
        if (step < game.lastLevel)
            reach(step + 1);
    }

    function pickByKeys(cell: point): void {
        for (let presses = 0; presses < 4 && board().cursor.x !== cell.x; ++presses)
            keyClick(board().cursor.x < cell.x ? Qt.Key_Right : Qt.Key_Left);
        for (let presses = 0; presses < 4 && board().cursor.y !== cell.y; ++presses)
            keyClick(board().cursor.y < cell.y ? Qt.Key_Down : Qt.Key_Up);
        keyClick(Qt.Key_Space);
    }

    function expectGame(): void {
        until(() => game.mode === "classic" && board()?.activeFocus, "a real board has the keyboard");
    }

    function test_by_mouse() {
        offer();
        press("Learn to Play");
        reach(1);
        const turns = [0, 1, 2, 2];
        for (let step = 1; step <= 4; ++step) {
            verify(shows("Step " + step + " of 5"));
            match();
            compare(findAll(item => item.objectName === "turnNumber", null).length, turns[step - 1], "the turns are numbered");
            finishStep();
        }
        verify(shows("Try to match the two lit tiles."));
        const place = String(board().mapToItem(null, board().grid));
        const lit = litCells();
        compare(lit.length, 2);
        lit.forEach(cell => clickCell(cell));
        verify(named("cross") && shows("They are blocked. Match another pair to free them."));
        compare(String(board().mapToItem(null, board().grid)), place, "a new sentence does not move the board");
        match();
        verify(shows("Now the way is free. Match the rest."));
        finishStep();
        expectPanel("You Are Ready");
        press(Actions.chooseGame.text);
        compare(App.page, App.Home);
    }

    function test_by_keyboard_alone() {
        offer();
        hears("Five tiny boards");
        keyClick(Qt.Key_Return);
        for (let step = 1; step <= 5; ++step) {
            reach(step);
            hears("Step " + step + " of 5");
            verify(board().activeFocus);
            if (step === 5) {
                litCells().forEach(cell => pickByKeys(cell));
                hears("They are blocked.");
            }
            for (let left = game.pairsLeft; left > 0; --left) {
                winningPair().forEach(cell => pickByKeys(cell));
                compare(game.pairsLeft, left - 1);
            }
        }
        hears("the arrow keys and Space");
        expectPanel("You Are Ready");
        keyClick(Qt.Key_Space);
        expectGame();
    }

    function test_every_step_can_be_skipped() {
        for (const skip of [() => press("Skip"), () => keyClick(Qt.Key_Escape)]) {
            for (let step = 1; step <= 5; ++step) {
                begin();
                while (game.level < step)
                    finishStep();
                skip();
                compare(game.mode, "classic");
                App.paused = false;
                expectGame();
            }
        }
    }

    function test_escape_lets_go_of_a_tile_before_it_skips() {
        begin();
        mouseClick(tiles()[0]);
        keyClick(Qt.Key_Escape);
        compare([game.mode, selectedTiles().length], ["lesson", 0]);
        keyClick(Qt.Key_Escape);
        expectGame();
    }

    function test_a_declined_offer_gives_the_board_the_keyboard() {
        for (const skip of [() => press("Skip"), () => keyClick(Qt.Key_Escape)]) {
            offer();
            verify(!board(), "no board is shown before the player has answered");
            skip();
            expectGame();
            verify(!named("lessonOffer"));
        }
    }

    function test_only_a_new_player_gets_the_offer() {
        match();
        restart();
        TestHooks.offerLesson();
        verify(!App.offersLesson && !named("lessonOffer"));
    }

    function test_help_leads_to_the_lesson() {
        keyClick(Qt.Key_F1);
        expectDialog("HelpDialog");
        press("Learn to Play");
        reach(1);
        until(() => !dialog() && board().activeFocus, "the lesson has the keyboard");
    }

    name: "Lesson"
}
