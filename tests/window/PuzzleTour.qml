import QtQuick
import Lianliankan
import LianliankanTest

// Visits a puzzle and its results.
QtObject {
    required property VisitCase test

    function awaitPuzzle(): void {
        test.until(() => !Puzzles.isMaking, "the puzzle is made");
        test.settle();
    }

    // Takes winning pairs until there is one that loses, and takes that.
    function lose(): void {
        while (TestHooks.losingPair().length === 0)
            test.match();
        test.matchCells(TestHooks.losingPair());
    }

    function visitRecord(name: string): void {
        Actions.hallOfFame.trigger();
        test.expectDialog("HallOfFameDialog");
        test.visit(name);
        test.dialog().reject();
        test.activate();
    }

    function visitStartCard(): void {
        Actions.openStartCard("puzzle");
        test.expectDialog("StartDialog");
        test.visit("puzzle-start");
        test.dialog().tab.isPractice = true;
        test.visit("puzzle-start-practice");
        test.dialog().reject();
        test.activate();
    }

    function run(): void {
        TileStarter.playCode("puzzle-4-3-v1");
        awaitPuzzle();
        visitRecord("puzzle-record-empty");
        // A selected tile shows the slide, wherever the mouse is.
        test.clickCell(test.winningPair()[0]);
        test.mouseMove(test.scene(), 1, 1);
        test.visit("puzzle-practice");
        test.seat.board.deselect();
        lose();
        test.visit("puzzle-lost");
        test.playCarelessly(1, () => false);
        test.visit("puzzle-dead-end");
        for (const outcome of "++-++--+-++--+")
            TestHooks.ratePuzzle(outcome === "+");
        TileStarter.playNew("puzzle");
        awaitPuzzle();
        test.visit("puzzle-first-try");
        App.newGame();
        test.expectDialog("GiveUpDialog");
        test.visit("puzzle-give-up");
        test.dialog().reject();
        test.activate();
        test.clearBoard();
        test.until(() => test.named("panel").item, "the result shows");
        test.visit("puzzle-solved");
        visitRecord("puzzle-record");
        App.showHome();
        test.visit("puzzle-home");
        visitStartCard();
    }
}
