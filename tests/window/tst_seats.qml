pragma ComponentBehavior: Bound
import QtQuick
import QtTest
import Lianliankan
import LianliankanTest

// These tests check that each seat has its own board and clock, and that a match signals only what it has changed. The
// mode "twins", from twins.rs, plays Classic and Arcade at once at two seats.
WindowCase {
    id: seats

    // Qt 6.4 lists the properties of an object, but not those of a singleton's name.
    readonly property QtObject settingsObject: Settings

    function matchOn(page: TilePage): void {
        const board = findAll(item => item instanceof Board, page)[0];
        const before = page.seat.game.pairsLeft;
        TestHooks.winningPairAt(page.seatIndex).forEach(cell => mouseClick(board.tileIn(cell)));
        compare(page.seat.game.pairsLeft, before - 1);
    }

    function watch(target: var, signalName: string): SignalSpy {
        return createTemporaryObject(spy, seats, {
                "target": target,
                "signalName": signalName
            }) as SignalSpy;
    }

    function test_two_games_play_side_by_side_on_their_own_boards_and_clocks(): void {
        resize(1240, 640);
        start("twins", "", 5);
        const table = createTemporaryObject(twins, main.contentItem);
        settle();
        const pages = findAll(item => item instanceof TilePage, table);
        const each = read => pages.map(page => read(page.seat));
        compare(each(seat => [seat.game.mode, seat.board.columns, seat.clock.running]), [["classic", 10, false], ["arcade", 12, false]]);
        const leftSignals = ["changed", "dataChanged", "matched"].map(name => watch(pages[0].seat.board, name));
        matchOn(pages[1]);
        TestHooks.pass(30000);
        compare(leftSignals.map(signals => signals.count), [0, 0, 0]);
        compare(each(seat => [seat.game.score > 0, seat.clock.running, seat.clock.seconds <= 220]), [[false, false, false], [true, true, true]]);
        while (pages[0].seat.game.pairsLeft > 0)
            matchOn(pages[0]);
        compare(each(seat => [seat.game.phase, seat.game.pairsLeft]), [[TileGame.BetweenLevels, 0], [TileGame.Playing, 41]]);
        expect("Level 1 Cleared");
        compare(pages.map(page => findAll(item => item instanceof Tile && item.isInPlay, page).length), [0, 82]);
        App.paused = true;
        compare(each(seat => seat.clock.running), [false, false]);
        leftSignals.forEach(signals => signals.target = null);
        table.destroy();
    }

    function test_a_match_changes_only_its_two_tiles_and_its_counters(): void {
        start("classic", "", 1);
        match();
        until(isAtRest, "the tiles come to rest");
        const settings = Object.keys(settingsObject).filter(key => typeof Settings[key] !== "function").map(key => watch(Settings, key + "Changed"));
        const others = [App, Progress, HallOfFame, Pictures, Sound, Keymap, Languages].map(object => watch(object, "changed")).concat(settings);
        verify(settings.length > 20);
        others.forEach(signals => verify(signals.valid, signals.target + " has no signal " + signals.signalName));
        const rows = watch(seat.board, "dataChanged");
        match();
        compare(others.map(signals => signals.count), others.map(() => 0));
        // Five rows change: one tile is selected, two begin to leave, and the two of the match before are gone.
        compare(rows.count, 5);
        [rows, ...others].forEach(signals => signals.target = null);
    }

    function test_the_window_offers_every_mode(): void {
        compare(Array.from(Modes.all, mode => mode.key), Array.from(TestHooks.modes()));
    }

    name: "Seats"

    Component {
        id: spy

        SignalSpy {
        }
    }

    Component {
        id: twins

        Row {
            TilePage {
                width: 620
                height: 540
            }
            TilePage {
                width: 620
                height: 540
                seatIndex: 1
            }
        }
    }
}
