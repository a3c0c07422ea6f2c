import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the review of a board: its verdict, its marks, its strip of moves, and the ways in and out.
WindowCase {
    function take(pair: var): void {
        Array.from(pair).forEach(cell => seat.board.select(cell.y, cell.x));
    }

    // Plays well until the board can be lost, loses it, and plays on to a dead end. Returns the losing move, or null if
    // the board was cleared.
    function lose(): var {
        let number = 1;
        for (; TestHooks.losingPair().length === 0; ++number) {
            if (game.pairsLeft === 0)
                return null;
            take(winningPair());
        }
        const loss = {
            "number": number,
            "before": TestHooks.board(),
            "pair": places(TestHooks.losingPair())
        };
        take(TestHooks.losingPair());
        while (!game.deadEnd)
            take(Array.from(TestHooks.removablePairs()).slice(0, 2));
        return loss;
    }

    // Plays one deal after another until `play` returns something, and returns that.
    function findDeal(layout: string, play: var): var {
        for (let seed = 1; seed < 100; ++seed) {
            TileStarter.playCode(layout + "-" + seed + "-v1");
            App.answer(true);
            const found = play();
            if (found)
                return found;
        }
        fail("no deal suits the test");
    }

    function loseSmallBoard(): var {
        return findDeal("8x6-left", () => lose());
    }

    function openReview(): void {
        Actions.review.trigger();
        until(() => Actions.isReviewing && !Review.thinking && named("moves").activeFocus, "the moves are checked");
        settle();
    }

    // Makes a move after each of these waits, and lets the time run out.
    function runOutOfTime(waits: var): void {
        start("classic", "", 7);
        for (const ms of waits) {
            TestHooks.pass(ms);
            take(winningPair());
        }
        TestHooks.pass(300000);
        HallOfFame.sign("");
    }

    function places(cells: var): var {
        return Array.from(cells, cell => cell.x + "," + cell.y).sort();
    }

    function marked(kind: string): var {
        until(() => named("marks"), "the tiles have reached their cells");
        return places(findAll(item => item.objectName === "mark:" + kind, null).map(mark => Qt.point(mark.x / mark.width, mark.y / mark.height)));
    }

    function lastHeard(text: string): void {
        until(() => heard.length > 0 && heard[heard.length - 1].includes(text), "\"" + text + "\" is spoken");
    }

    function test_a_dead_end_leads_to_the_losing_move_and_back() {
        const loss = loseSmallBoard();
        const deadEnd = TestHooks.board();
        expectPanel("Dead End");
        press("Review");
        expect("Move " + loss.number + " lost the board.");
        compare(TestHooks.board(), loss.before);
        compare([marked("played"), marked("better"), marked("partner")], [loss.pair, places(Review.betterPair), places(Review.partners)]);
        verify(named("playedLine").dots.length > 1 && named("betterLine").points.length > 1);
        verify(shows("Losing move") && shows("Winning move") && shows(Review.cause === "wrong-twin" ? "Wrong partners" : "Too early"));
        until(() => heard.some(text => text.includes("lost the board.") && text.includes("Losing move: ")), "the verdict is spoken");
        Review.betterPair.forEach(cell => clickCell(cell));
        compare([TestHooks.board(), selectedTiles().length], [loss.before, 0]);
        keyClick(Qt.Key_Escape);
        expectPanel("Dead End");
        compare(TestHooks.board(), deadEnd);
    }

    function test_both_ways_are_played_out() {
        const loss = loseSmallBoard();
        openReview();
        press("Show Losing Move");
        compare([Review.position, marked("played"), marked("stuck")], [loss.number, [], places(Review.stuckTiles)]);
        lastHeard("Cannot be cleared");
        loss.pair.map(place => place.split(",").map(Number)).forEach(cell => lastHeard("row " + (cell[1] + 1) + ", column " + (cell[0] + 1)));
        press("Show Winning Way");
        until(() => {
                TestHooks.pass(1000);
                return !Review.playing;
            }, "the winning way ends");
        compare([tiles().length, named("position").text], [0, "Winning way: " + Review.betterSteps + " of " + Review.betterSteps]);
        verify(!button("Play From Here").enabled);
        press("Go to Move " + loss.number);
        compare(marked("played"), loss.pair);
        press("Play From Here");
        expectDialog("GiveUpDialog");
        press("End This Game");
        compare([App.pageMode, TestHooks.board(), App.unranked], ["free", loss.before, "known"]);
        match();
    }

    function test_a_board_that_was_dealt_lost_blames_no_move() {
        TileStarter.playBoardFile(TestHooks.fixture("lost board.txt"), "none");
        until(() => game.pairsLeft === 3, "the board is read");
        matchCells([Qt.point(0, 0), Qt.point(1, 0)]);
        openReview();
        verify(shows("This board was lost from the start.") && !button("Show Winning Way") && !named("sign:loss"));
    }

    function test_tiles_that_can_never_go_are_marked() {
        findDeal("6x6-none", () => {
                if (!lose())
                    return false;
                openReview();
                Review.playLosingMove();
                return Review.stuckTiles.length > 0;
            });
        compare(marked("stuck"), places(Review.stuckTiles));
        verify(shows("Can never go"));
    }

    function test_each_loss_is_stepped_to() {
        let first = null;
        const second = findDeal("10x6-left", () => {
                first = lose();
                game.shuffle();
                return first && lose();
            });
        openReview();
        verify(shows("Loss 2 of 2") && named("sign:shuffle"));
        compare(marked("played"), second.pair);
        press("Earlier Loss");
        verify(shows("Loss 1 of 2") && shows("Move " + first.number + " lost") && shows("it could be cleared again."));
        compare(marked("played"), first.pair);
        press("Later Loss");
        compare(TestHooks.board(), second.before);
    }

    function test_a_board_that_was_never_lost_shows_where_the_time_went() {
        runOutOfTime([0, 20000, 2000, 40000]);
        openReview();
        verify(shows("No move lost the board.") && shows("The time ran out") && !button("Show Winning Way"));
        const heights = findAll(item => item.objectName === "bar", null).map(bar => bar.height);
        verify(heights.length === 5 && heights[4] >= heights[3] && heights[3] > heights[1] && heights[1] > heights[2]);
        verify(named("wait:0").text.endsWith("at the end") && named("wait:1").text.endsWith("move 4"));
        mouseClick(named("wait:1"));
        compare([Review.position, marked("open")], [3, places(TestHooks.removablePairs())]);
        const marks = findAll(item => item.objectName === "mark:open", null);
        verify(marks.every(mark => marks.filter(other => other.pair === mark.pair && board().tileIn(other.cell).face === board().tileIn(mark.cell).face).length === 2));
    }

    function test_open_pairs_too_small_for_numbers_show_their_lines() {
        resize(400, 400);
        runOutOfTime([0, 20000]);
        openReview();
        Review.showWait(0);
        const pairs = marked("open").length / 2;
        const lines = findAll(item => item.objectName === "openLine" && item.corners.length > 0, null);
        compare(lines.map(line => String(line.corners)), Array.from(Array(pairs).keys(), index => String(Array.from(Review.openLine(index)))));
    }

    function test_a_rescue_is_replayed_but_not_judged() {
        TestHooks.startLevel("5-1", 7);
        TestHooks.pass(5000);
        take(winningPair());
        TestHooks.pass(1000 * seat.clock.limit);
        openReview();
        verify(shows("Moves are not judged in a rescue.") && named("wait:0") && !button("Show Winning Way"));
        keyClick(Qt.Key_Home);
        keyClick(Qt.Key_Right);
        lastHeard("Just taken");
        verify(!shows("be cleared"));
    }

    function test_keys_buttons_and_the_strip_move_through_the_game() {
        runOutOfTime([0, 50000, 50000, 50000, 20000]);
        openReview();
        for (const row of [[Qt.Key_End, 5], [Qt.Key_Left, 4], [Qt.Key_Home, 0], [Qt.Key_Right, 1]]) {
            keyClick(row[0]);
            compare(Review.position, row[1]);
            lastHeard(row[1] === 5 ? "After the last move" : "Before move " + (row[1] + 1));
        }
        choose(["1×", "4×"]);
        keyClick(Qt.Key_Space);
        TestHooks.pass(15000);
        keyClick(Qt.Key_Space);
        compare([Review.position, Review.playing], [2, false]);
        verify(Review.seconds >= 50 && named("reviewClock").text.startsWith(Names.time(Review.seconds) + " /"));
        const forward = button("Step Forward").mapToItem(null, 9, 9);
        TestHooks.clickQuickly([forward, forward], 60);
        compare(Review.position, 4);
        const strip = named("moves");
        mousePress(strip, strip.middleOf(1), 20);
        compare(Review.position, 1);
        mouseMove(strip, strip.middleOf(3), 20);
        mouseRelease(strip, strip.middleOf(3), 20);
        compare([Review.position, Math.abs(named("playhead").x + named("playhead").width / 2 - strip.middleOf(3)) <= 1], [3, true]);
        compareAtRest();
    }

    function test_a_round_is_reviewed_from_its_result() {
        for (const mode of ["duel", "together"]) {
            start(mode, "", 13);
            Room.setReady(true);
            TestHooks.pass(3000);
            take(winningPair());
            while (Room.stage === Room.Playing)
                TestHooks.pass(20000);
            hurry();
            const title = named("panel").item.title;
            expectPanel(title);
            press("Review");
            compare([App.pageMode, Review.mode], ["review", mode]);
            press("Back");
            expectPanel(title);
            Room.leave();
        }
    }

    name: "Review"
}
