import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover Puzzles: the page, the start card and the record.
WindowCase {
    function awaitPuzzle(): void {
        until(() => !Puzzles.isMaking && game.isOnShow, "the puzzle is made");
        settle();
    }

    function playRated(): void {
        App.choose("puzzle");
        awaitPuzzle();
    }

    // Plays one puzzle after another until `suits` returns something, so that no test depends on a certain board.
    function findPuzzle(suits: var): void {
        for (let seed = 1; seed < 100; ++seed) {
            TileStarter.playCode("puzzle-2-" + seed + "-v1");
            App.answer(true);
            awaitPuzzle();
            if (suits())
                return;
        }
        fail("no puzzle suits the test");
    }

    function playSliding(): void {
        findPuzzle(() => cellWithSlides());
    }

    function loseBeforeTheDeadEnd(): void {
        findPuzzle(() => {
                Array.from(TestHooks.losingPair()).forEach(cell => seat.board.select(cell.y, cell.x));
                return Puzzles.isLost && !game.deadEnd;
            });
    }

    // Rated puzzles are random, and a few have no losing first move. A solved one makes up for each that is given up.
    function playRatedWithTrap(): void {
        playRated();
        while (TestHooks.losingPair().length === 0) {
            TestHooks.ratePuzzle(true);
            App.newGame();
            App.answer(true);
            awaitPuzzle();
        }
    }

    function marks(name: string): var {
        settle();
        return Array.from(ItemTree.named(scene(), name));
    }

    function areaOf(item: Item): rect {
        return item.mapToItem(null, 0, 0, item.width, item.height);
    }

    // Returns a tile that can be joined to only one other, and whose match makes tiles slide.
    function cellWithSlides(): var {
        return Array.from(TestHooks.removablePairs()).find(cell => Puzzles.preview(cell.y, cell.x).length > 2);
    }

    function test_a_first_try_raises_the_rating_and_enter_goes_on() {
        playRated();
        const code = Puzzles.code;
        const before = Puzzles.rating;
        verify(shows("First try") && shows("Grade 1") && shows(Names.shift(game.shift)) && board().activeFocus);
        clearBoard();
        expectPanel("Solved");
        verify(Puzzles.rating > before && shows("at the first try") && shows("Rating " + Puzzles.rating));
        compare(named("ratingChange").text, "+" + (Puzzles.rating - before));
        keyClick(Qt.Key_Return);
        awaitPuzzle();
        verify(Puzzles.code !== code && Puzzles.isFirstTry && board().activeFocus && !named("panel").item);
    }

    function test_a_losing_move_is_shown_beside_the_tiles_and_taken_back_data() {
        return [{
                "size": [1040, 740]
            }, {
                "size": [400, 400]
            }];
    }

    function test_a_losing_move_is_shown_beside_the_tiles_and_taken_back(data: var) {
        resize(data.size[0], data.size[1]);
        playRatedWithTrap();
        const rating = Puzzles.rating;
        const pair = TestHooks.losingPair();
        const winnable = TestHooks.board();
        const field = areaOf(named("field"));
        matchCells(pair);
        verify(button("Take Back") && shows("Missed") && Puzzles.rating < rating);
        compare(areaOf(named("field")), field);
        const bar = areaOf(named("lostBar"));
        verify(bar.bottom <= field.top || bar.top >= field.bottom);
        playCarelessly(1, () => false);
        verify(shows("Dead End") && button("Take Back").activeFocus);
        press("Take Back");
        compare([TestHooks.board(), button("Take Back"), board().activeFocus], [winnable, null, true]);
        const lowered = Puzzles.rating;
        clearBoard();
        expectPanel("Solved");
        verify(shows("the first try was a miss"));
        compare([Puzzles.rating, named("ratingChange").text], [lowered, "−" + (rating - lowered)]);
    }

    function test_the_keyboard_reaches_take_back_before_the_dead_end() {
        loseBeforeTheDeadEnd();
        verify(shows("No Way to Win") && board().activeFocus);
        keyClick(Qt.Key_Tab);
        compare(main.activeFocusItem, button("Take Back"));
        keyClick(Qt.Key_Return);
        verify(!Puzzles.isLost && board().activeFocus);
    }

    function test_a_dead_end_is_reviewed() {
        loseBeforeTheDeadEnd();
        verify(!board().throwsSparks && !button("Review"));
        playCarelessly(1, () => false);
        press("Review");
        expect("Move 1 lost the board.");
        press("Back");
        until(() => button("Take Back")?.activeFocus, "the dead end is back");
    }

    function test_pointing_at_a_pair_shows_the_slides_that_follow() {
        playSliding();
        compare(marks("pairFrame").length, 0);
        const tile = board().tileIn(cellWithSlides());
        mouseMove(tile, 5, 5);
        mouseMove(tile);
        const pair = marks("pairFrame").map(frame => Qt.point(frame.x / frame.width, frame.y / frame.height));
        const promised = marks("slideArrow").map(arrow => [board().tileIn(arrow.from), String(arrow.to)]);
        const before = tiles().map(tile => [tile, String(tile.cell)]);
        compare(pair.length, 2);
        matchCells(pair);
        verify(promised.length > 0 && promised.every(slide => String(slide[0].cell) === slide[1]));
        compare(before.filter(was => was[0].isInPlay && String(was[0].cell) !== was[1]).length, promised.length);
        mouseMove(scene(), 1, 1);
        until(isAtRest, "the tiles come to rest");
        compare(marks("pairFrame").length + marks("slideArrow").length, 0);
    }

    function test_the_cursor_shows_and_speaks_the_slides() {
        playSliding();
        const cell = cellWithSlides();
        [Qt.Key_Right, Qt.Key_Left].forEach(key => keyClick(key));
        for (let steps = 0; steps < board().columns && board().cursor.x !== cell.x; ++steps)
            keyClick(Qt.Key_Right);
        for (let steps = 0; steps < board().rows && board().cursor.y !== cell.y; ++steps)
            keyClick(Qt.Key_Down);
        compare(marks("pairFrame").length, 2);
        until(() => heard.some(text => text.includes("would slide to row")), "the slides are spoken");
    }

    function test_a_hint_says_first_that_it_is_a_miss() {
        playRated();
        compare(named("puzzleHint").note, "counts as a miss");
        compare([Actions.hint, Actions.undo, Actions.shuffle, Actions.rewind].map(action => action.tip().includes("counts as a miss")), [true, false, false, false]);
        mouseClick(named("puzzleHint"));
        verify(Puzzles.isMissed && seat.board.hintLine.length > 0 && board().activeFocus);
        compare([named("puzzleHint").note, button("Give Up")], ["", null]);
        press("Skip");
        compare([dialog(), Puzzles.tried], [null, 1]);
    }

    function test_giving_up_a_first_try_asks() {
        playRated();
        const code = Puzzles.code;
        press("Give Up");
        expectDialog("GiveUpDialog");
        verify(shows("Giving up counts as a miss"));
        press("Keep Playing");
        compare([Puzzles.code, Puzzles.tried], [code, 0]);
        press("Give Up");
        expectDialog("GiveUpDialog");
        press("Give Up");
        awaitPuzzle();
        compare([Puzzles.code === code, Puzzles.tried, Puzzles.solved], [false, 1, 0]);
    }

    function test_practice_keeps_its_grade_and_the_rating() {
        const rating = Puzzles.rating;
        Actions.openStartCard("puzzle");
        choose(["Practice", "2"]);
        verify(shows("at most 1 in 5."));
        press("Play");
        awaitPuzzle();
        verify(shows("Grade 2") && shows("Practice") && !shows("counts as a miss"));
        clearBoard();
        expectPanel("Solved");
        press("Copy Code");
        compare(TestHooks.clipboard(), Puzzles.code);
        press("Watch Replay");
        compare(App.pageMode, "review");
        Review.leave();
        expectPanel("Solved");
        press("Next Puzzle");
        compare([Puzzles.grade, Puzzles.isRated, Puzzles.rating, Puzzles.tried], [2, false, rating, 0]);
    }

    function test_a_puzzle_goes_on_after_a_restart() {
        playRated();
        match();
        const left = TestHooks.board();
        restart();
        verify(!App.paused && !game.hidden && shows("First try") && board().activeFocus);
        App.showHome();
        press("Daily and Puzzles");
        press("Continue");
        compare([TestHooks.board(), Puzzles.isFirstTry], [left, true]);
    }

    function test_the_hall_of_fame_charts_the_rating() {
        playRated();
        Actions.hallOfFame.trigger();
        expectDialog("HallOfFameDialog");
        verify(shows("this chart will follow your rating") && shows("Puzzles solved") && !shows("Most in a row"));
        [true, true, false].forEach(isSolved => TestHooks.ratePuzzle(isSolved));
        verify(shows("Solved at the first try: 2 of 3") && !shows("this chart will follow your rating"));
        const heights = named("ratingChart").points.map(point => point.y);
        compare(heights.slice(1).map((height, index) => height < heights[index]), [true, true, false]);
    }

    name: "Puzzle"
}
