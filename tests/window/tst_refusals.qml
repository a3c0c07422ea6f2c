import QtQuick
import Lianliankan
import LianliankanTest

// These tests check that the board shows why a click made no match, and that this never holds up the next click.
WindowCase {
    function cellsOf(points: var): string {
        return Array.from(points, point => point.x + "," + point.y).join(" ");
    }

    function crossCell(): string {
        const middle = named("cross").mapToItem(named("field"), named("cross").width / 2, named("cross").height / 2);
        return cellsOf([Qt.point(Math.floor(middle.x / board().pitch.width), Math.floor(middle.y / board().pitch.height))]);
    }

    // Clicks two equal tiles that lie inside a full board and do not touch, and returns the first one.
    function refusePair(): Tile {
        const inner = tiles().filter(tile => tile.cell.x > 0 && tile.cell.y > 0 && tile.cell.x < board().columns - 1 && tile.cell.y < board().rows - 1);
        const partnerOf = tile => inner.find(other => other.face === tile.face && Math.abs(other.cell.x - tile.cell.x) + Math.abs(other.cell.y - tile.cell.y) > 2);
        const first = inner.find(partnerOf);
        mouseClick(first);
        mouseClick(partnerOf(first));
        return first;
    }

    function test_a_tile_in_the_way_is_crossed_for_a_while_data() {
        return [{
                "tag": "full motion",
                "isReduced": false
            }, {
                "tag": "reduced motion",
                "isReduced": true
            }];
    }

    function test_a_tile_in_the_way_is_crossed_for_a_while(data: var) {
        Settings.set("reduced_motion", data.isReduced);
        start("classic", "", 7);
        compare(findAll(item => item instanceof Refusal, null), []);
        const before = Date.now();
        const first = refusePair();
        const refusal = named("refusal");
        compare(cellsOf([refusal.line[0]]), cellsOf([first.cell]));
        compare(crossCell(), cellsOf([refusal.obstacle]));
        verify(board().tileIn(refusal.obstacle) && refusal.dots.length > 1);
        verify(shows("A tile is in the way."));
        until(() => !refusal.visible, "the refusal goes");
        verify(Date.now() - before >= 2000);
    }

    function test_the_reason_goes_with_the_next_match() {
        start("classic", "", 7);
        refusePair();
        expect("A tile is in the way.");
        keyClick(Qt.Key_Escape);
        waitForTimers(20);
        match();
        verify(!shows("A tile is in the way."));
    }

    function test_a_third_turn_is_crossed() {
        TileStarter.playBoardFile(TestHooks.fixture("lost board.txt"), "none");
        settle();
        [Qt.point(2, 1), Qt.point(3, 2)].forEach(cell => clickCell(cell));
        const refusal = named("refusal");
        compare(refusal.line.length, 4);
        verify(!board().tileIn(refusal.obstacle));
        compare(crossCell(), cellsOf([refusal.obstacle]));
    }

    function test_a_stone_or_ice_is_crossed_itself() {
        TileStarter.playCode("snowman-none-1-v1");
        settle();
        for (const tile of [board().findTile(tile => tile.face === 0), tiles().find(tile => tile.kind === BoardModel.Ice)]) {
            mouseClick(tile);
            compare([crossCell(), named("refusal").dots.length], [cellsOf([tile.cell]), 0]);
        }
    }

    function test_the_next_click_counts_even_on_the_cross() {
        start("classic", "", 7);
        refusePair();
        const crossed = board().tileIn(named("refusal").obstacle);
        mouseClick(named("cross"));
        verify(crossed.isSelected && !named("refusal"));
    }

    function test_a_key_or_a_changed_board_ends_a_refusal() {
        for (const act of [() => keyClick(Qt.Key_Space), () => game.shuffle(), () => start("classic", "", 8)]) {
            start("classic", "", 7);
            refusePair();
            verify(named("refusal"));
            act();
            verify(!named("refusal"));
        }
    }

    function test_the_pointer_names_the_tile_under_it() {
        start("classic", "", 7);
        const takers = findAll(item => item.clickTargetAt !== undefined, board());
        compare(takers.length, 2, "one item takes the mouse, and one takes fingers");
        for (const taker of takers) {
            verify(tiles().every(tile => taker.clickTargetAt(tile.x + tile.width / 2, tile.y + tile.height / 2) === tile.index));
            compare(taker.clickTargetAt(-5, -5), -1);
        }
    }

    name: "Refusals"
}
