import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover Duel in the window: rounds against the computer, and attacks.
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
        Room.setReady(true);
        TestHooks.pass(3000);
        settle();
    }

    function raceAgainst(levels: var): void {
        start("duel", "", 6);
        while (Room.seatCount > 1)
            lobbySeats()[1].racer.remove();
        levels.forEach(() => Room.addRival());
        levels.forEach((level, index) => lobbySeats()[index + 1].racer.chooseLevel(level));
        startRound();
    }

    // Keeps the player in the lead, and so the target of the attacks, until `isEnough` holds.
    function leadUntil(isEnough: var): void {
        while (!isEnough()) {
            verify(Room.stage === Room.Playing);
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

    function test_three_clicks_start_a_race_and_again_keeps_the_tally() {
        press("Home");
        choose(["With Others", "Play", "Start"]);
        verify(named("countdown") && tiles().length === 0);
        TestHooks.pass(3000);
        compare(cards().map(card => [card.text, smallTiles(card)].join()), ["Bao,80", "Ember,80", "Rumble,80"]);
        verify(heard.includes("Go!") && board().activeFocus);
        // A quicker win would enter no record.
        TestHooks.pass(8000);
        const rating = Progress.duelRating;
        clearBoard();
        expectPanel("You Win!");
        compare(stat("Rating"), Names.number(Progress.duelRating) + " +" + (Progress.duelRating - rating));
        expect(DuelTitles.of(Progress.duelTitle));
        press("Play Again");
        TestHooks.pass(3000);
        compare([Room.round, game.pairsLeft], [2, 40]);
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
        leadUntil(() => Room.isWarned);
        verify(/^\w+ throws \w+ at you!$/.test(named("banner").text) && heard.some(words => words.includes(" at you!")));
        leadUntil(() => seat.clock.foggy);
        const all = tiles();
        mouseMove(all[0]);
        const hidden = all.filter(tile => tile.isInFog);
        verify(!all[0].isInFog && hidden.length > all.length / 2);
        verify(hidden.every(tile => tile.face < 0 && tile.body === "body+fog" && tile.Accessible.name.startsWith("Fog, row")));
        leadUntil(() => !seat.clock.foggy);
        verify(all.every(tile => !tile.isInFog));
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

    function test_fog_shows_on_its_victims_small_board() {
        raceAgainst(["master", "master", "master", "master", "master"]);
        const isInFog = card => findAll(item => item instanceof TileImage && item.face > 0, card).some(tile => tile.body === "body+fog");
        while (!cards().some(card => card.racer.isFogged)) {
            if (Room.stage === Room.Result)
                startRound();
            TestHooks.pass(1000);
        }
        compare(cards().map(card => isInFog(card)), cards().map(card => card.racer.isFogged));
        verify(cards().find(card => card.racer.isFogged).Accessible.name.includes("In fog"));
    }

    function test_the_standings_show_a_head_start_and_a_chosen_face() {
        start("duel", "", 6);
        Room.chooseFace(13);
        lobbySeats()[0].racer.setHeadStart(12);
        startRound();
        compare(game.pairsLeft, 28);
        clearBoard();
        expectPanel("You Win!");
        const row = findAll(item => item instanceof StandingsRow, null)[0];
        verify(shows("Head start: 12 pairs") && row.Accessible.name.includes("Head start: 12 pairs"));
        verify(findAll(item => item instanceof Image, row).some(image => String(image.source).endsWith("characters/13.svg")));
    }

    function test_a_watcher_follows_any_seat_and_is_never_taken_for_it() {
        const address = TestHooks.openBusyRoom("424242", false);
        start("duel", "", 7);
        RoomAccess.join(address, "424242");
        until(() => named("watcherCard") && cards().length > 0, "the round shows");
        const other = cards()[0].racer.name;
        mouseClick(cards()[0]);
        expect("Watching " + other);
        verify(!named("items") && !named("twistTip") && cards().every(card => card.text !== "You" && card.text !== other));
        press("Take a Seat");
        expect("You play in the next round.");
    }

    function test_a_watching_host_is_told_who_has_won() {
        start("duel", "", 7);
        RoomAccess.openToHomeNetwork();
        [1, 2].forEach(() => Room.addRival());
        Room.sit(false);
        TestHooks.sendGuest(RoomAccess.addresses[0], RoomAccess.code, "Ann");
        until(() => Room.stage !== Room.Lobby, "the guest starts the round");
        while (Room.stage !== Room.Result)
            TestHooks.pass(10000);
        settle();
        expectPanel(findAll(item => item instanceof StandingsRow, null)[0].racer.name + " Wins!");
        verify(!named("rating") && !shows("You"));
        press("Take a Seat");
        verify(button("Ready").activeFocus);
    }

    name: "Duel"
}
