import QtQuick
import Lianliankan
import LianliankanTest

// Visits a review and the past boards.
QtObject {
    required property VisitCase test

    function take(pair: var): void {
        TestHooks.pass(700 + Math.pow(test.game.pairsLeft * 37 % 23, 3));
        Array.from(pair).forEach(cell => test.seat.board.select(cell.y, cell.x));
    }

    // Plays well until the board can be lost, loses it, and plays on to a dead end.
    function lose(): void {
        while (test.game.pairsLeft > 0 && TestHooks.losingPair().length === 0)
            take(test.winningPair());
        take(TestHooks.losingPair());
        while (test.game.pairsLeft > 0 && !test.game.deadEnd)
            take(Array.from(TestHooks.removablePairs()).slice(0, 2));
    }

    function visit(name: string): void {
        test.until(() => !Review.thinking && test.named("marks"), "the review has its marks");
        test.visit(name);
    }

    function run(): void {
        let seed = 3;
        do {
            TileStarter.playCode("14x8-left-" + seed++ + "-v1");
            App.answer(true);
            lose();
        } while (!test.game.deadEnd)
        test.visit("review-offer");
        Review.open();
        visit("review");
        Review.playLosingMove();
        visit("review-lost");
        Review.showWait(0);
        visit("review-wait");
        Review.playBetterLine();
        Review.stepForward();
        visit("review-way");
        Review.leave();
        test.game.shuffle();
        lose();
        test.game.shuffle();
        while (test.game.pairsLeft > 0)
            take(test.winningPair());
        Review.open();
        visit("review-losses");
        Review.leave();
        test.start("classic", "", 7);
        for (let made = 0; made < 9; ++made)
            take(test.winningPair());
        TestHooks.pass(300000);
        HallOfFame.sign("");
        Review.open();
        test.until(() => !Review.thinking, "the moves are checked");
        Review.showWait(0);
        visit("review-time");
        TestHooks.waitForWrites();
        Actions.recentBoards.trigger();
        test.visit("hall-recent");
        test.dialog().close();
        Review.leave();
    }
}
