import QtQuick
import Lianliankan
import LianliankanTest

// Visits the goals of the trails, their results and a ghost.
QtObject {
    required property VisitCase test

    function startLevel(level: string): void {
        TestHooks.startLevel(level, 7);
        if (App.modeToGiveUp)
            App.answer(true);
        test.settle();
    }

    function play(matches: int, msEach: int): void {
        for (let made = 0; made < matches && test.game.phase === TileGame.Playing; ++made) {
            TestHooks.pass(msEach);
            test.winningPair().forEach(cell => test.seat.board.select(cell.y, cell.x));
        }
        test.hurry();
    }

    function visitCard(name: string): void {
        test.until(() => test.named("panel").item, "the card shows");
        test.visit(name);
    }

    function tourGoals(): void {
        startLevel("5-5");
        play(3, 0);
        test.visit("trail-rescue");
        App.paused = true;
        visitCard("trail-paused");
        App.paused = false;
        TestHooks.pass(1000 * test.seat.clock.seconds);
        visitCard("trail-time-up");
        startLevel("6-5");
        play(3, 0);
        test.closeTips();
        test.visit("trail-chain");
        startLevel("6-1");
        play(99, 4001);
        visitCard("trail-missed");
        // The next level's stars then pass 25, which unlocks a look.
        TestHooks.earnStars(8, 3);
        startLevel("6-2");
        TestHooks.pass(1000 * test.game.starSeconds + 1000);
        play(99, 0);
        visitCard("trail-won");
        startLevel("15");
        play(99, 0);
        visitCard("last-picture");
        startLevel("4");
        Moves.hint();
        play(99, 0);
        visitCard("picture-cleared");
    }

    function tourGhosts(): void {
        TileStarter.playCode("8x6-down-11-v1 1:36");
        App.answer(true);
        play(9, 2000);
        test.closeTips();
        test.visit("friends-ghost");
        play(99, 1000);
        visitCard("friend-beaten");
        App.choose("daily");
        App.answer(true);
        play(99, 2000);
        visitCard("daily-won");
        TileStarter.playDaily("2024-12-24");
        play(9, 3500);
        test.visit("late-daily");
        Settings.set("lamp", true);
        Settings.set("show_open_pairs", true);
        test.visit("late-daily-crowded");
        Settings.set("lamp", false);
        Settings.set("show_open_pairs", false);
        play(99, 5000);
        visitCard("late-daily-won");
    }

    function run(): void {
        tourGoals();
        tourGhosts();
    }
}
