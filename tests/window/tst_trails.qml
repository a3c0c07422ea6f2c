import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the page and the cards of the levels on the Journey's trails, and the way from a card to a review.
WindowCase {
    function startLevel(level: string): void {
        Settings.set("reduced_motion", true);
        TestHooks.startLevel(level, 7);
        if (App.modeToGiveUp)
            App.answer(true);
        settle();
    }

    // Unlike a click, this lets no frame be drawn, which on a busy machine could use up a combo's time.
    function matchAtOnce(): void {
        winningPair().forEach(cell => seat.board.select(cell.y, cell.x));
    }

    function playToTheEnd(msEach: int): void {
        while (game.phase === TileGame.Playing) {
            TestHooks.pass(msEach);
            matchAtOnce();
        }
    }

    function starsShown(): int {
        return findAll(item => item instanceof Stars, named("panel"))[0].count;
    }

    function leaveReview(): void {
        compare(App.pageMode, "review");
        Review.leave();
        settle();
    }

    function test_a_rescue_counts_down_in_both_layouts() {
        startLevel("5-5");
        verify(shows("Journey · 5-5") && shows("Bamboo Sea") && !named("scene"));
        compare(named("background").art, "scenes/5.svg");
        for (const width of [400, 1040]) {
            resize(width, 740);
            match();
            compare([stat("To rescue"), stat("Matches left")], [String(game.markedLeft), String(game.matchesLeft)]);
            compare(named("keys").Accessible.name, "Keys left: " + game.keysLeft);
        }
        compare(game.matchesLeft, game.goalCount - 2);
        press("Pause");
        expect("Rescue the tiles with a lifebuoy within " + game.goalCount + " matches.");
    }

    function test_a_rescue_is_won_with_tiles_left() {
        startLevel("5-5");
        playToTheEnd(0);
        expectPanel("Level 5-5 Cleared");
        verify(game.pairsLeft > 0 && shows("You rescued every tile.") && shows("New best time!") && !named("prize"));
        compare(starsShown(), 3);
    }

    function test_a_rescues_card_waits_for_the_celebration() {
        startLevel("5-1");
        Settings.set("reduced_motion", false);
        playToTheEnd(0);
        verify(Actions.isCelebrating && !heard.some(text => text.includes("Level 5-1 Cleared")));
        expectPanel("Level 5-1 Cleared");
    }

    function test_a_missed_chain_says_why_and_is_one_press_from_another_try() {
        startLevel("6-1");
        matchAtOnce();
        matchAtOnce();
        compare(stat("Goal: " + game.goalCount + " in a row"), "2 so far");
        playToTheEnd(4001);
        expectPanel("Goal Missed");
        verify(shows("Too few pairs are left to make " + game.goalCount + " in a row.") && button("Review").lit);
        keyClick(Qt.Key_Space);
        compare([game.trailLevel, game.phase, game.longestCombo], ["6-1", TileGame.Playing, 0]);
        while (game.longestCombo < game.goalCount)
            matchAtOnce();
        compare(named("goal").value, "Reached");
        until(() => heard.includes("Goal reached. Now clear the board."), "the goal is announced");
    }

    function test_the_third_star_is_marked_until_it_is_out_of_reach() {
        TestHooks.earnStars(24, 1);
        startLevel("6-2");
        expect("3 stars with " + (seat.clock.limit - game.starSeconds) + " s left");
        TestHooks.pass(1000 * game.starSeconds + 1000);
        verify(!named("starMark").isInReach && !shows("3 stars with"));
        playToTheEnd(0);
        expectPanel("Level 6-2 Cleared");
        compare(starsShown(), 2);
        verify(shows("Win in under " + Names.time(game.starSeconds) + " for the third star."));
        verify(shows("Make " + Route.goalCount("6-3") + " quick matches in a row"), "the next goal is stated");
        press("Try It…");
        expectDialog("LookDialog");
        press("Close");
        verify(shows("Unlocked: Bamboo table cloth"));
        press("Play Again");
        compare([game.trailLevel, game.phase, named("starMark").isInReach], ["6-2", TileGame.Playing, true]);
        Moves.hint();
        verify(!named("starMark").isInReach);
        playToTheEnd(0);
        expectPanel("Level 6-2 Cleared");
        verify(shows("Win without help for more stars.") && !shows("Unlocked"));
        keyClick(Qt.Key_Return);
        compare(game.trailLevel, "6-3");
    }

    function test_the_last_level_leads_to_the_route_map() {
        startLevel("15-5");
        playToTheEnd(0);
        expectPanel("Level 15-5 Cleared");
        compare(button("Next Level"), null);
        keyClick(Qt.Key_Return);
        expectDialog("StartDialog");
        compare(Actions.startMode, "journey");
    }

    function test_a_picture_level_offers_its_trail() {
        for (const row of [["3", "Level 3 Cleared"], ["15", "Victory!"]]) {
            startLevel(row[0]);
            playToTheEnd(0);
            expectPanel(row[1]);
            press("Play Its Trail");
            compare([App.modeToGiveUp, game.trailLevel, game.phase], ["", row[0] + "-1", TileGame.Playing]);
        }
    }

    function test_a_level_is_reviewed_and_the_next_still_starts_by_space() {
        Settings.set("reduced_motion", true);
        start("classic", "", 7);
        playToTheEnd(0);
        expectPanel("Level 1 Cleared");
        press("Review");
        leaveReview();
        expectPanel("Level 1 Cleared");
        keyClick(Qt.Key_Space);
        compare([game.level, game.phase], [2, TileGame.Playing]);
    }

    function test_a_typed_name_outlasts_a_review() {
        match();
        TestHooks.pass(240000);
        expectNameField();
        type("Ann");
        press("Review");
        waitForTimers(50);
        compare(dialog(), null);
        leaveReview();
        expectPanel("Game Over");
        verify(shows("A new record: place 1!") && shows("Ann"));
        press("Play Again");
        clickCell(Qt.point(0, 0));
        TestHooks.pass(240000);
        expectPanel("Game Over");
        verify(!shows("place 1"));
    }

    name: "Trails"
}
