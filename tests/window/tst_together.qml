import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover a round of Together: with a computer partner, with two people at one window, and for a watcher.
WindowCase {
    function cards(): var {
        settle();
        return findAll(item => item instanceof PartnerCard, null);
    }

    function frames(): var {
        return findAll(item => item instanceof PartnerSelection, null);
    }

    function resultRows(): var {
        return findAll(item => item instanceof PairsRow, null).map(row => row.Accessible.name);
    }

    function startRound(): void {
        Room.setReady(true);
        TestHooks.pass(3000);
        settle();
    }

    function shareWindow(): void {
        start("together", "", 7);
        while (Room.seatCount > 1)
            findAll(item => item instanceof LobbySeat, null)[1].racer.remove();
        Room.addKeyboardPlayer();
        startRound();
    }

    function selectByKeys(cell: point): void {
        while (board().cursor.x !== cell.x)
            keyClick(board().cursor.x < cell.x ? Qt.Key_Right : Qt.Key_Left);
        while (board().cursor.y !== cell.y)
            keyClick(board().cursor.y < cell.y ? Qt.Key_Down : Qt.Key_Up);
        keyClick(Qt.Key_Space);
    }

    function test_a_partner_plays_on_the_same_board_in_its_own_colour() {
        start("together", "", 7);
        Room.setReady(true);
        verify(named("countdown") && tiles().length === 0);
        TestHooks.pass(3000);
        // The player matches at once, because the partner does not wait for a slow machine.
        const pairs = game.pairsLeft;
        winningPair().forEach(cell => seat.board.select(cell.y, cell.x));
        const lineColour = String(named("matchLine").color);
        expect("Clear this board together");
        verify(shows("Board 1") && named("timeBar") && named("freezes") && board().activeFocus && !button("Say…"));
        const own = cards()[0].member;
        const partner = cards()[1].member;
        compare(lineColour, String(own.colour));
        const partnersPairs = partner.pairs;
        while (partner.pairs === partnersPairs) {
            verify(Room.stage === Room.Playing);
            TestHooks.pass(200);
        }
        compare([named("matchLine").color, named("lineMark").mark], [partner.colour, partner.mark]);
        compare(cards()[0].Accessible.name, "You, red heart, 1 pair");
        compare(game.pairsLeft, pairs - 1 - partner.pairs);
        compareAtRest();
    }

    function test_two_people_at_one_window_select_at_once() {
        shareWindow();
        const cursor = findAll(item => item instanceof CursorMark, null)[0];
        const pair = winningPair();
        const other = tiles().find(tile => tile.face !== board().tileIn(pair[0]).face);
        selectByKeys(pair[0]);
        mouseClick(other);
        compare(selectedTiles(), [other]);
        compare(frames().map(frame => String(frame.mapToItem(null, 0, 0))), [String(board().tileIn(pair[0]).mapToItem(null, 0, 0))]);
        verify(cursor.visible && frames()[0].Accessible.name.startsWith("Selected by " + cards()[1].member.name));
        selectByKeys(pair[1]);
        compare([cards().map(card => card.pairs), frames().length, selectedTiles()], [[0, 1], 0, [other]]);
    }

    function test_a_pause_hides_the_tiles_and_the_selections() {
        shareWindow();
        selectByKeys(winningPair()[0]);
        App.paused = true;
        const seconds = seat.clock.seconds;
        TestHooks.pass(60000);
        compare([tiles().length, frames().length, seat.clock.seconds], [0, 0, seconds]);
        press("Resume");
        verify(frames().length === 1 && board().activeFocus);
    }

    function test_a_cleared_board_adds_to_the_run_and_a_lost_one_ends_it() {
        shareWindow();
        const pairs = game.pairsLeft;
        TestHooks.pass(30000);
        while (game.pairsLeft > 0)
            match();
        verify(Actions.isCelebrating);
        expectPanel("Cleared Together!");
        compare([stat("Boards in a row"), stat("Your best")], ["1", "1"]);
        verify(Room.seconds >= 30 && shows(Names.time(Room.seconds)));
        compare(resultRows(), ["You, " + pairs + " pairs", cards()[1].member.name + ", 0 pairs"]);
        press("Next Board");
        TestHooks.pass(3000);
        verify(shows("Board 2") && board().activeFocus);
        TestHooks.pass(1000 * (seat.clock.seconds + 1));
        expectPanel("Time Ran Out");
        press("Try Again");
        verify(shows("Board 1"));
    }

    function test_a_phrase_leaves_the_keyboard_with_the_board() {
        start("together", "", 7);
        RoomAccess.openToHomeNetwork();
        Room.addRival();
        startRound();
        choose(["Say…", Room.phrases[0]]);
        until(() => board().activeFocus, "the board has the keyboard");
        verify(named("toast").text.endsWith(Room.phrases[0]));
    }

    function test_a_watcher_cannot_play_and_takes_a_seat_for_the_next_round() {
        const address = TestHooks.openBusyRoom("424242", true);
        start("together", "", 7);
        RoomAccess.join(address, "424242");
        expect("You are watching");
        until(() => tiles().length > 0, "the board shows");
        mouseClick(tiles()[0]);
        verify(selectedTiles().length === 0 && !named("items") && !named("twistTip"));
        verify(cards().every(card => card.member.title !== "You"));
        press("Take a Seat");
        expect("You play in the next round.");
    }

    name: "Together"
}
