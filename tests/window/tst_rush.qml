import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover Rush in the window: its props and combos, and how stones and ice are introduced, drawn and spoken.
WindowCase {
    function begin(): void {
        start("rush", "", 7);
        dismissTwists();
    }

    function count(prop: string): int {
        return named(prop + "s").count;
    }

    function nextLevel(): void {
        clearBoard();
        game.nextLevel();
    }

    function test_each_twist_is_explained_once_with_the_clock_stopped() {
        choose(["Choose Game", "Rush"]);
        expect("One clock for the whole run");
        press("Got It");
        const told = [];
        const backdrops = new Set();
        while (game.level < 5) {
            backdrops.add(named("background").art);
            nextLevel();
            if (game.newTwists.length > 0) {
                expectDialog("TwistDialog");
                told.push([game.level, shows("A stone blocks"), shows("An iced tile blocks"), seat.clock.running].join());
                press("Got It");
            }
            compareAtRest();
        }
        compare([told, backdrops.size], [["3,true,false,false", "5,false,true,false"], 4]);
        restart();
        press("Resume");
        compare([game.level, game.newTwists.length, board().activeFocus], [5, 0, true]);
    }

    function test_a_bomb_by_mouse_and_by_keyboard() {
        begin();
        const pairs = game.pairsLeft;
        keyClick(Qt.Key_F8);
        expect("Pick the tile to bomb.");
        keyClick(Qt.Key_Escape);
        compare([game.isAiming, count("bomb")], [false, 1]);
        mouseClick(named("bombs"));
        mouseClick(tiles()[9]);
        compare([game.pairsLeft, count("bomb"), board().activeFocus], [pairs - 1, 0, true]);
        compareAtRest();
        keyClick(Qt.Key_F8);
        expect("You have no Bomb.");
    }

    function test_freeze_holds_the_clock() {
        begin();
        match();
        keyClick(Qt.Key_F9);
        const seconds = seat.clock.seconds;
        TestHooks.pass(3000);
        verify(seat.clock.seconds === seconds && shows("Frozen: "));
        TestHooks.pass(9000);
        verify(seat.clock.seconds < seconds && !shows("Frozen: "));
    }

    function test_combos_pay_and_earn_props_in_both_layouts() {
        for (const size of [[1040, 740], [500, 740]]) {
            begin();
            resize(size[0], size[1]);
            for (let made = 0; made < 5; ++made) {
                TestHooks.winningPairAt(0).forEach(cell => seat.board.select(cell.y, cell.x));
            }
            compare([game.score, ["hint", "shuffle", "bomb", "freeze"].reduce((sum, prop) => sum + count(prop), 0)], [600, 5]);
            verify(heard.some(words => words.includes("New prop: ")) && !Actions.save.enabled && !Actions.undo.enabled);
        }
    }

    function test_stones_and_ice_are_drawn_and_spoken() {
        TileStarter.playCode("snowman-none-1-v1");
        dismissTwists();
        const stone = board().findTile(tile => tile.face === 0);
        const iced = tiles().find(tile => tile.isIced);
        verify(stone.Accessible.name.startsWith("Stone, row") && iced.Accessible.name.includes(" in ice, row"));
        [stone, iced].forEach(tile => mouseClick(tile));
        compare([selectedTiles().length, Array.from(heard).slice(-2)], [0, ["A stone never goes.", "It thaws when a tile beside it goes."]]);
        while (iced.isIced)
            match();
        verify(iced.body === "body" && heard[heard.length - 1].includes("thawed"));
        Moves.undo();
        compare(iced.body, "body+ice");
    }

    name: "Rush"
}
