import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover Duel in the window: the lobby, rounds against the computer, attacks, and hosting or joining a room.
WindowCase {
    function cards(): var {
        return findAll(item => item instanceof RacerCard, null);
    }

    function lobbySeats(): var {
        settle();
        return findAll(item => item instanceof LobbySeat, null);
    }

    function smallTiles(card: Item): int {
        return findAll(item => item instanceof TileImage && item.presence <= BoardModel.Arriving, card).length;
    }

    function startRound(): void {
        Duel.setReady(true);
        TestHooks.pass(3000);
        settle();
    }

    function raceAgainst(levels: var): void {
        start("duel", "", 6);
        while (Duel.seatCount > 1)
            lobbySeats()[1].racer.remove();
        levels.forEach(() => Duel.addRival());
        levels.forEach((level, index) => lobbySeats()[index + 1].racer.chooseLevel(level));
        startRound();
    }

    // Keeps the player in the lead, and so the target of the attacks, until `isEnough` holds.
    function leadUntil(isEnough: var): void {
        while (!isEnough()) {
            verify(Duel.stage === Duel.Racing);
            if (cards().some(card => card.racer.tilesLeft < 2 * game.pairsLeft + 4))
                winningPair().forEach(cell => seat.board.select(cell.y, cell.x));
            else
                TestHooks.pass(200);
        }
    }

    function areaOf(item: Item): rect {
        return item.mapToItem(null, 0, 0, item.width, item.height);
    }

    function overlaps(a: rect, b: rect): bool {
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }

    function test_the_tip_covers_no_board_and_moves_no_tile_data() {
        return [[1040, 740, 100], [900, 510, 100], [455, 720, 100], [400, 400, 100], [1358, 728, 200]].map(view => ({
                        "tag": view.join(" "),
                        "width": view[0],
                        "height": view[1],
                        "scale": view[2]
                    }));
    }

    function test_the_tip_covers_no_board_and_moves_no_tile(view: var) {
        Settings.set("text_scale", view.scale);
        resize(view.width, view.height);
        raceAgainst(["beginner", "beginner", "beginner", "beginner", "beginner"]);
        expect("30 seconds without a match");
        const field = String(areaOf(named("field")));
        const tip = areaOf(named("twistTip"));
        verify([named("field"), named("items"), ...cards()].every(item => !overlaps(areaOf(item), tip)));
        mouseClick(named("closeTip"));
        settle();
        verify(!shows("30 seconds without a match") && board().activeFocus);
        compare(String(areaOf(named("field"))), field);
        while (!named("twistTip"))
            match();
        settle();
        compare(String(areaOf(named("field"))), field);
    }

    function test_hint_and_shuffle_are_where_classic_has_them() {
        const places = () => ["hints", "shuffles"].map(name => String(areaOf(named(name))));
        start("classic", "", 7);
        const inClassic = places();
        raceAgainst(["beginner"]);
        compare(places(), inClassic);
    }

    function test_a_run_of_matches_does_not_read_as_a_multiplier() {
        raceAgainst(["master"]);
        leadUntil(() => cards()[0].racer.combo > 1);
        expect(cards()[0].racer.combo + " in a row");
        verify(!shows("×"));
    }

    function test_a_guest_is_told_why_the_options_are_off() {
        const address = TestHooks.openRoom("424242");
        start("duel", "", 7);
        Duel.join(address, "424242");
        until(() => button("Ready"), "the guest is in the lobby");
        verify(!button("Teams").enabled);
        mouseClick(button("Teams"));
        expect("Only the host can change this.");
    }

    function test_three_clicks_start_a_race_and_again_keeps_the_tally() {
        press("Home");
        choose(["With Others", "Play", "Start"]);
        verify(named("countdown") && tiles().length === 0);
        TestHooks.pass(3000);
        compare(cards().map(card => [card.text, smallTiles(card)].join()), ["Bao,80", "Ember,80", "Rumble,80"]);
        verify(heard.includes("Go!") && board().activeFocus);
        // A quicker win would enter no record.
        TestHooks.pass(8000);
        clearBoard();
        expectPanel("You Win!");
        press("Play Again");
        TestHooks.pass(3000);
        compare([Duel.round, game.pairsLeft], [2, 40]);
        compareAtRest();
        TestHooks.pass(31000);
        expectPanel("You Came in at No. 4");
        compare(findAll(item => item.Accessible.role === Accessible.ListItem, named("panel")).pop().Accessible.name, "4, You, Out, 80 left, 1 win");
        Actions.hallOfFame.trigger();
        expect("1 of 2 won");
    }

    function test_the_small_boards_are_live() {
        raceAgainst(["master", "strong"]);
        TestHooks.pass(20000);
        cards().forEach(card => verify(card.racer.tilesLeft < 80 && smallTiles(card) === card.racer.tilesLeft));
        expect("Make a match within");
        match();
        verify(!named("banner"));
    }

    function test_attacks_are_announced_and_land() {
        raceAgainst(["master", "master", "master", "master", "master"]);
        leadUntil(() => Duel.isWarned);
        verify(/^\w+ throws \w+ at you!$/.test(named("banner").text) && heard.some(words => words.includes(" at you!")));
        leadUntil(() => seat.clock.foggy);
        mouseMove(tiles()[0]);
        verify(!tiles()[0].isVeiled && tiles().filter(tile => tile.isVeiled).length > tiles().length / 2);
        verify(tiles().find(tile => tile.isVeiled).Accessible.name.startsWith("Fog, row"));
        leadUntil(() => !seat.clock.foggy);
        verify(tiles().every(tile => !tile.isVeiled));
        compareAtRest();
    }

    function test_an_attack_goes_where_the_player_aims() {
        raceAgainst(["beginner", "beginner"]);
        const attacks = () => [Actions.mirror, Actions.fog, Actions.extra].filter(attack => attack.enabled);
        while (attacks().length === 0)
            match();
        keyClick(Qt.Key_T, Qt.ControlModifier);
        compare(cards().map(card => card.racer.isAimedAt), [true, false]);
        tap(cards()[1]);
        mouseClick(named(attacks()[0].name + "s"));
        compare(cards().map(card => card.racer.threat !== ""), [false, true]);
        verify(heard[heard.length - 1].endsWith(" at Ember.") && board().activeFocus);
    }

    function test_the_lobby_by_keyboard_and_its_choices_are_kept() {
        start("duel", "", 7);
        choose(["Remove Bao", "Teams", "Items", "A New Shape Each Round", "Heart", "Blue"]);
        verify(shows("Each team needs a player.") && !button("Start").enabled);
        compare(button("Start").whyOff, "Each team needs a player.");
        press("Red");
        restart();
        compare([Duel.seatCount, Duel.teams, Duel.props, Duel.map], [3, true, false, "heart"]);
        keyClick(Qt.Key_Return);
        TestHooks.pass(3000);
        verify(game.map === "heart" && !named("hints") && !Actions.hint.enabled);
    }

    function test_a_round_against_the_computer_pauses_and_is_kept() {
        raceAgainst(["strong"]);
        match();
        TestHooks.pass(9000);
        App.paused = true;
        const before = [TestHooks.board(), cards()[0].racer.tilesLeft];
        TestHooks.pass(60000);
        compare([tiles().length, smallTiles(cards()[0])], [0, 0]);
        restart();
        compare([TestHooks.board(), cards()[0].racer.tilesLeft, App.paused], [...before, true]);
        press("Resume");
        clearBoard();
        expectPanel("You Win!");
    }

    function test_a_host_sees_a_guest_come_and_can_remove_it() {
        start("duel", "", 7);
        press("Host a Room");
        expect(Duel.addresses[0]);
        TestHooks.sendGuest(Duel.addresses[0], Duel.code, "<b>Ann</b>");
        expect("Is ready");
        compare(lobbySeats()[1].racer.title, "<b>Ann</b>");
        press("Remove <b>Ann</b>");
        until(() => main.activeFocusItem.visible, "the keyboard is not left on the seat");
        expect("A round needs two players.");
        press("Close Room");
        compare([Duel.isLive, Duel.seatCount], [false, 4]);
    }

    function test_a_guest_is_told_of_a_wrong_code_and_plays_without_a_pause() {
        const address = TestHooks.openRoom("424242");
        start("duel", "", 7);
        press("Join a Room…");
        named("address").text = address;
        keyClick(Qt.Key_Return);
        type("111111");
        keyClick(Qt.Key_Return);
        until(() => Duel.trouble === "The room code is wrong.", "the code is refused");
        named("roomCode").text = "424 242";
        press("Join");
        press("Ready");
        until(() => Duel.stage === Duel.Racing, "the round starts");
        verify(!Actions.pause.enabled && !dialog());
        clearBoard();
        until(() => Duel.stage === Duel.Result, "the host agrees");
        expectPanel("You Win!");
        expect("The host has closed the room.");
        press("Play Again");
        compare([Duel.stage, Duel.isLive], [Duel.Lobby, false]);
    }

    function test_quit_asks_during_a_round_with_people() {
        start("duel", "", 7);
        press("Host a Room");
        TestHooks.sendGuest(Duel.addresses[0], Duel.code, "Ann");
        expect("Is ready");
        startRound();
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        expectDialog("QuitDialog");
        verify(main.visible && shows("you give it up"));
        keyClick(Qt.Key_Space);
        until(() => !dialog(), "the player stays");
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        press("Quit Anyway");
        verify(!main.visible);
    }

    name: "Duel"
}
