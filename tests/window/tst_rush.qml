import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover Rush in the window: its props and combos, and how stones and ice are introduced, drawn and spoken.
WindowCase {
    function begin(): void {
        start("rush", "", 7);
    }

    function count(prop: string): int {
        return named(prop + "s").count;
    }

    function nextLevel(): void {
        clearBoard();
        game.nextLevel();
    }

    function areaOf(item: Item): rect {
        return item.mapToItem(null, 0, 0, item.width, item.height);
    }

    function coversTiles(item: Item): bool {
        const own = areaOf(item);
        const field = areaOf(named("field"));
        return own.left < field.right && own.right > field.left && own.top < field.bottom && own.bottom > field.top;
    }

    function places(): string {
        settle();
        const figures = findAll(item => item instanceof Stat && item.label === "Pairs left", null);
        return [...figures, named("hints"), named("shuffles"), board()].map(areaOf).join();
    }

    function test_twists_are_explained_beside_the_board_while_the_game_goes_on() {
        begin();
        const backdrops = new Set();
        const told = [];
        while (game.level <= 5) {
            backdrops.add(named("background").art);
            until(() => board().activeFocus, "the board has the keyboard");
            while (named("twistTip")) {
                verify(!dialog() && !coversTiles(named("twistTip")));
                told.push(game.level + named("twistTip").twist);
                named("closeTip").press();
            }
            verify(board().activeFocus);
            compareAtRest();
            nextLevel();
        }
        verify(["1rush", "3stones", "5ice"].every(twist => told.includes(twist)), told.join());
        compare([backdrops.size, new Set(told.map(twist => twist.slice(1))).size], [5, told.length]);
    }

    function test_a_tip_under_the_board_moves_no_tile_in_mid_play() {
        resize(560, 560);
        begin();
        until(() => named("twistTip"), "the tip has room");
        verify(!coversTiles(named("twistTip")));
        const before = areaOf(named("field"));
        while (named("twistTip")) {
            named("twistTip").finish();
            settle();
            compare(areaOf(named("field")), before);
        }
    }

    function test_figures_and_buttons_stay_put_from_level_to_level_and_mode_to_mode_data() {
        return [[1040, 740, 100], [1358, 728, 200], [500, 740, 100]].map(row => ({
                        "tag": row.join(),
                        "row": row
                    }));
    }

    function test_figures_and_buttons_stay_put_from_level_to_level_and_mode_to_mode(data: var) {
        resize(data.row[0], data.row[1]);
        Settings.set("text_scale", data.row[2]);
        Settings.set("reduced_motion", true);
        ["rush", "sliding", "stones", "ice", "hint", "shuffle", "bomb", "freeze"].forEach(twist => game.noteTwistExplained(twist));
        const inClassic = places();
        for (const mode of ["arcade", "journey", "daily", "rush"]) {
            start(mode, "hard", 7);
            compare(places(), inClassic, mode);
        }
        while (game.level < 5) {
            nextLevel();
            compare(places(), inClassic, "level " + game.level);
        }
        const inRush = areaOf(named("hints"));
        start("duel", "", 13);
        Room.setReady(true);
        until(() => named("hints"), "the race is on show");
        settle();
        compare([areaOf(named("hints")).x, areaOf(named("hints")).y], [inRush.x, inRush.y]);
    }

    function test_a_button_that_is_off_says_why_beside_the_tiles() {
        for (const size of [[1040, 740], [500, 740], [400, 400]]) {
            resize(size[0], size[1]);
            begin();
            Actions.freeze.trigger();
            match();
            Actions.freeze.trigger();
            heard = [];
            mouseClick(named("freezes"));
            until(() => heard.some(words => words.startsWith("You have no Freeze.")), "the reason is given");
            settle();
            verify(!named("freezes").enabled && !coversTiles(named("toast")));
        }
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
            verify(heard.some(words => words.includes("New item: ")) && !Actions.save.enabled && !Actions.undo.enabled);
        }
    }

    function test_stones_and_ice_are_drawn_and_spoken() {
        TileStarter.playCode("snowman-none-1-v1");
        const stone = board().findTile(tile => tile.face === 0);
        const iced = tiles().find(tile => tile.kind === BoardModel.Ice);
        verify(stone.Accessible.name.startsWith("Stone, row") && iced.Accessible.name.includes(" in ice, row"));
        [stone, iced].forEach(tile => mouseClick(tile));
        compare([selectedTiles().length, Array.from(heard).slice(-2)], [0, ["A stone never goes.", "This tile is in ice. Take a tile beside it first."]]);
        while (iced.kind === BoardModel.Ice)
            match();
        verify(iced.body === "body" && heard[heard.length - 1].includes("thawed"));
        Moves.undo();
        compare(iced.body, "body+ice");
    }

    name: "Rush"
}
