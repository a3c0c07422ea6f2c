import QtQuick
import Lianliankan
import LianliankanTest

// These tests import tiles through the window: sprite sheets, KDE's tile sets,
// pixel art and formats that only Qt reads.
WindowCase {
    function isNear(seen: color, name: string): bool {
        const wanted = Qt.color(name);
        return Math.hypot(seen.r - wanted.r, seen.g - wanted.g, seen.b - wanted.b) < 0.1;
    }

    function tileOf(face: int): Tile {
        return tiles().find(tile => tile.face === face) as Tile;
    }

    // Waits until the middle of the item's face has this colour.
    function expectFace(tile: Item, wanted: string): void {
        const middle = tile.mapToItem(null, tile.width / 2, 0.42 * tile.height);
        until(() => isNear(colourAt(middle.x, middle.y), wanted), "the face is " + wanted);
    }

    function expectSheet(summary: string): void {
        expectDialog("SheetDialog");
        until(() => !SheetCutter.cutting && dialog().summary === summary, summary);
        verify(shows(summary));
    }

    function importTiles(folder: string, count: int): void {
        Pictures.importTiles(TestHooks.fixture(folder));
        until(() => Pictures.pictureCount === count, folder + " is imported");
    }

    function test_a_sheet_is_cut_as_guessed_and_kept() {
        choose(["Settings", "Tiles and Background…", "Cut Up a Sheet of Pictures…"]);
        pick("SheetChooser", "sheet/faces.png");
        expectSheet("Pictures: 4 · Empty cells: 1 · Duplicates: 1");
        compare([SheetCutter.columns, SheetCutter.rows, named("sheet").status], [3, 2, Image.Ready]);
        expectFace(named("faces").children[2], "blue");
        compare(Pictures.tileSet, "characters");
        press("Use These Pictures");
        expect("Pictures used: 4. Duplicates skipped: 1.");
        compare(SheetCutter.art, "");
        restart();
        ["red", "lime", "blue", "black"].forEach((wanted, index) => expectFace(tileOf(index + 1), wanted));
    }

    function test_a_folder_with_one_sheet_opens_the_preview_and_the_keyboard_changes_the_grid() {
        choose(["Settings", "Tiles and Background…", "Choose a Folder of Pictures…"]);
        pick("TileFolderChooser", "sheet");
        expectSheet("Pictures: 4 · Empty cells: 1 · Duplicates: 1");
        const place = dialog().y;
        for (let presses = 0; presses < 8 && main.activeFocusItem !== button("Decrease Rows, now 2"); ++presses)
            keyClick(Qt.Key_Tab);
        keyClick(Qt.Key_Left);
        expectSheet("Pictures: 3");
        compare([SheetCutter.rows, dialog().y], [1, place]);
        // The faces are those of the grid as it is now, even if its preview is not yet drawn.
        SheetCutter.setGrid(1, 2);
        dialog().accept();
        expect("Pictures used: 2.");
    }

    function test_cancelling_a_sheet_changes_nothing() {
        importTiles("tall", 4);
        const art = Pictures.tileArt;
        Pictures.importSheet(TestHooks.fixture("sheet/faces.png"));
        expectDialog("SheetDialog");
        keyClick(Qt.Key_Escape);
        until(() => !dialog() && SheetCutter.columns === 0, "the sheet is put away");
        Pictures.importSheet(TestHooks.fixture("pictures/notes.txt"));
        expect("Cannot use “notes.txt”");
        compare([dialog(), Pictures.tileArt], [null, art]);
    }

    function test_a_kde_set_is_offered_and_leaves_the_own_tiles_alone() {
        importTiles("tall", 4);
        choose(["Settings", "Tiles and Background…", "Bars (KDE)"]);
        until(() => button("Bars (KDE)").isChosen && button("Bars (KDE)").art !== "", "the set is chosen, and has samples");
        restart();
        expectFace(tileOf(1), "red");
        expectFace(tileOf(10), "lime");
        compare(Names.face(36), "Picture 36");
        choose(["Settings", "Tiles and Background…", "My Pictures", "Close"]);
        expectFace(tileOf(1), "white");
        compare([Names.face(4), Names.face(5)], ["Picture 4", "Dragon"]);
    }

    function test_pixel_art_is_sharp_at_any_tile_size() {
        importTiles("pixel art", 1);
        for (const code of ["4x4-none-7-v1", "10x6-none-7-v1", "16x9-none-7-v1"]) {
            TileStarter.playCode(code);
            until(() => isAtRest() && tileOf(1)?.drawnSize.width === tileOf(1)?.width, "the board is drawn");
            const tile = tileOf(1);
            const middle = tile.mapToItem(null, tile.width / 2, 0.43 * tile.height);
            const reach = Math.floor(tile.width / 4);
            until(() => {
                    const screen = grabImage(scene());
                    const seen = new Set();
                    for (let offset = -reach; offset <= reach; ++offset)
                        seen.add(String(screen.pixel(middle.x + offset, middle.y + offset / 2)));
                    return Array.from(seen).sort().join() === "#000000,#ffffff";
                }, "only black and white show on " + code);
        }
    }

    function test_white_shapes_stand_clear_of_the_tile() {
        importTiles("white", 1);
        const tile = tileOf(1);
        const beside = tile.mapToItem(null, 0.18 * tile.width, 0.43 * tile.height);
        expectFace(tile, "white");
        until(() => colourAt(beside.x, beside.y).hslLightness < 0.4, "the ground is dark");
    }

    function test_formats_that_only_qt_reads_still_open() {
        importTiles("rare formats", 4);
        ["red", "lime", "blue", "black"].forEach((wanted, index) => expectFace(tileOf(index + 1), wanted));
    }

    name: "Pictures"
}
