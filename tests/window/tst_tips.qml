import QtQuick
import Lianliankan

// These tests cover the tips that explain twists: when they come and go, and that they stay out of the game's way.
WindowCase {
    function tip(): TwistTip {
        return named("twistTip") as TwistTip;
    }

    function meetStonesAndIce(): void {
        TileStarter.playCode("snowman-none-1-v1");
        until(tip, "a tip comes");
        settle();
    }

    function isNew(twist: string): bool {
        return Array.from(game.newTwists).includes(twist);
    }

    function test_a_tip_is_spoken_and_leaves_the_game_running() {
        meetStonesAndIce();
        const sentence = named("twistSentence").text;
        verify(shows(sentence) && board().activeFocus && !dialog());
        until(() => Array.from(heard).includes(sentence), "the tip is spoken");
        match();
        verify(seat.clock.running && tip());
        const area = tip().mapToItem(board(), 0, 0, tip().width, tip().height);
        const grid = board().grid;
        verify(area.right <= grid.left || area.left >= grid.right || area.bottom <= grid.top || area.top >= grid.bottom);
    }

    function test_tips_come_one_at_a_time_and_only_once() {
        meetStonesAndIce();
        const twists = Array.from(game.newTwists);
        const height = tip().height;
        verify(twists.includes("stones") && twists.includes("ice"));
        for (const twist of twists) {
            compare([tip().twist, tip().height, isNew(twist)], [twist, height, true]);
            mouseClick(named("closeTip"));
            settle();
            verify(!isNew(twist) && board().activeFocus);
        }
        verify(!tip());
        restart();
        App.paused = false;
        settle();
        verify(!tip() && game.newTwists.length === 0);
    }

    function test_a_tip_goes_by_itself_only_after_both_time_and_play() {
        meetStonesAndIce();
        const first = tip().twist;
        verify(tip().readingSeconds >= 15);
        tip().readingSeconds = 2;
        until(() => tip().seconds > 2, "the time to read has passed");
        verify(isNew(first));
        [1, 2, 3].forEach(() => match());
        until(() => !isNew(first), "the tip goes");
        const second = tip().twist;
        tip().readingSeconds = 600;
        [1, 2, 3].forEach(() => match());
        const seconds = tip().seconds;
        until(() => tip().seconds > seconds, "a second passes");
        compare([tip().twist, isNew(second)], [second, true]);
    }

    function test_an_unread_tip_comes_again() {
        meetStonesAndIce();
        const twist = tip().twist;
        start("classic", "", 7);
        verify(tip()?.twist !== twist);
        meetStonesAndIce();
        compare(tip().twist, twist);
    }

    function test_every_twist_has_a_sentence_and_a_picture() {
        meetStonesAndIce();
        for (const twist of ["rush", "sliding", "stones", "ice", "locks", "veils", "rescue", "chain", "hint", "shuffle", "bomb", "freeze", "mirror", "fog", "extra", "duel"]) {
            tip().show(twist);
            const picture = findAll(item => item instanceof TwistPicture, tip())[0];
            verify(named("twistSentence").text !== "", twist);
            compare(findAll(item => item instanceof Image && item.status === Image.Ready, picture).length, 1, twist);
        }
    }

    name: "Tips"
}
