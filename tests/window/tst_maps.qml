import QtQuick
import Lianliankan
import LianliankanTest

// These tests cover the map picker and the map editor.
WindowCase {
    // Returns the drawing's rows that are not empty, with a space between them.
    function rows(): string {
        return MapEditor.cells.match(new RegExp(".{" + MapEditor.columns + "}", "g")).filter(row => /[^.]/.test(row)).join(" ");
    }

    function paint(from: point, to: point): void {
        const pixels = cell => [(cell.x + 0.5) * named("easel").cellWidth, (cell.y + 0.5) * named("easel").cellHeight];
        mousePress(named("sheet"), ...pixels(from));
        mouseMove(named("sheet"), ...pixels(to));
        mouseRelease(named("sheet"), ...pixels(to));
    }

    // Clicks these cells of the editor's grid, as fast as in a double click.
    function clickQuickly(cells: var): void {
        const easel = named("easel");
        TestHooks.clickQuickly(cells.map(cell => named("sheet").mapToItem(null, (cell.x + 0.5) * easel.cellWidth, (cell.y + 0.5) * easel.cellHeight)), 100);
    }

    function openEditor(): void {
        choose(["Game", "More", "Shape Editor"]);
        verify(named("easel").activeFocus);
    }

    function test_every_map_has_a_name_in_each_language() {
        for (const language of Languages.tags()) {
            Settings.set("language", language);
            const names = Array.from(Maps.builtIn(), map => MapNames.builtIn[map]);
            verify(names.length >= 60 && names.every(Boolean) && new Set(names).size === names.length, language);
        }
    }

    function test_classic_maps_are_picked_from_previews() {
        for (const map of ["heart", "zigzag", "rectangle"]) {
            choose(["Game", "More", "Shape for Classic…", MapNames.of(map)]);
            compare([game.code.split("-")[0], game.pairsLeft], [map === "rectangle" ? "10x8" : map, 40]);
            compareWithEngine();
        }
        choose(["Game", "More", "Shape for Classic…", "Random"]);
        verify(Maps.forClassic().includes(game.map));
        choose(["Game", "More", "Shape for Classic…", "A New Shape Each Level"]);
        const first = game.map;
        clearBoard();
        game.nextLevel();
        verify(game.map !== first && game.pairsLeft === 40 && shows(MapNames.of(game.map)));
    }

    function test_free_play_picks_by_keyboard_and_a_map_with_stones_does_not_slide() {
        Settings.set("free_shift", "down");
        Actions.openStartCard("free");
        press("Custom");
        press("Rectangle…");
        [Qt.Key_Right, Qt.Key_Space].forEach(key => keyClick(key));
        until(() => main.activeFocusItem === named("map"), "the form is back");
        compare(named("map").text, MapNames.of(Maps.builtIn()[0]) + "…");
        choose([named("map").text, "Castle"]);
        expect("tiles do not slide");
        press("Play");
        compare([game.map, game.shift], ["castle", "none"]);
    }

    function test_drawing_by_mouse_with_mirrors_and_undo() {
        openEditor();
        verify(shows("Draw some tiles") && !button("Try It").enabled);
        press("Mirror Left and Right");
        paint(Qt.point(1, 2), Qt.point(4, 2));
        press("Stone");
        paint(Qt.point(2, 2), Qt.point(2, 2));
        compare(rows(), ".xoxx....xxox.");
        verify(shows("6 tiles. This shape can be played."));
        press("Ice");
        paint(Qt.point(0, 6), Qt.point(0, 6));
        compare(findAll(item => item.objectName === "culprit", null).length, 2);
        verify(shows("would never thaw") && !Actions.save.enabled);
        keyClick(Qt.Key_Z, Qt.ControlModifier);
        choose(["Undo", "Redo", "Increase Columns, now 14"]);
        restart();
        openEditor();
        compare(rows(), ".xoxx....xxox..");
    }

    function test_drawing_by_keyboard_and_by_touch() {
        openEditor();
        [Qt.Key_Space, Qt.Key_Right, Qt.Key_3, Qt.Key_Return, Qt.Key_1, Qt.Key_Right].forEach(key => keyClick(key));
        [Qt.Key_Right, Qt.Key_Right].forEach(key => keyClick(key, Qt.ShiftModifier));
        compare(rows(), "xoxxx.........");
        verify(heard.includes("Stone, row 1, column 2"));
        const width = named("easel").cellWidth;
        touchEvent(named("sheet")).press(0, named("sheet"), 6.5 * width, 5).commit().move(0, named("sheet"), 7.5 * width, 5).commit().release(0, named("sheet"), 7.5 * width, 5).commit();
        until(() => rows() === "xoxxx.xx......", "the finger has painted");
    }

    function test_keys_locks_and_veils_are_drawn_and_played() {
        openEditor();
        press("Lock");
        paint(Qt.point(0, 0), Qt.point(1, 0));
        press("Veil");
        paint(Qt.point(2, 0), Qt.point(3, 0));
        verify(shows("Add a key.") && !button("Try It").enabled);
        keyClick(Qt.Key_5);
        paint(Qt.point(4, 0), Qt.point(5, 0));
        compare([rows(), heard.includes("Key")], ["llvvkk........", true]);
        const bodiesIn = root => findAll(item => item instanceof PieceImage, root).map(tile => tile.body).sort();
        const drawn = bodiesIn(named("sheet"));
        compare(new Set(drawn).size, 3);
        press("Try It");
        compare(bodiesIn(board()), drawn);
    }

    function test_a_double_click_paints_once_and_quick_clicks_on_other_cells_all_count() {
        openEditor();
        clickQuickly([Qt.point(1, 1), Qt.point(1, 1)]);
        compare(rows(), ".x............");
        clickQuickly([Qt.point(3, 1), Qt.point(4, 1), Qt.point(5, 1)]);
        compare(rows(), ".x.xxx........");
    }

    function test_the_editor_says_why_a_button_is_off() {
        openEditor();
        for (const row of [["Try It", MapEditor.verdict], ["Rename…", "can be renamed"], ["Save…", MapEditor.verdict], ["Delete…", "can be deleted"]]) {
            heard = [];
            mouseClick(button(row[0]));
            until(() => heard.some(words => words.includes(row[1])), row[0] + " is explained");
        }
    }

    function test_the_tools_stay_beside_the_grid_with_large_text_in_a_low_window() {
        openEditor();
        Settings.set("text_scale", 200);
        resize(1358, 728);
        const corner = button("Try It").mapToItem(named("easel"), button("Try It").width, button("Try It").height);
        verify(corner.x < 0 && corner.y < named("page").height, String(corner));
    }

    function test_a_map_is_tried_saved_renamed_copied_and_deleted() {
        openEditor();
        choose(["Open…", "Moon", "Try It"]);
        compare([game.pairsLeft, game.hasOwnMap], [24, true]);
        clearBoard();
        choose(["Shape Editor", "Save…"]);
        type("../<b>moon");
        keyClick(Qt.Key_Return);
        until(() => MapEditor.hasFile, "the map is written");
        compare([Array.from(Maps.own(), file => MapNames.of(file)), MapEditor.isSaved], [["../<b>moon"], true]);
        press("Rename…");
        type("my moon");
        choose(["Rename", "Copy", "Open…", "Blank Sheet", "Paste"]);
        compare([rows(), MapEditor.name], [TestHooks.clipboard().trim().replace(/\n/g, " "), ""]);
        Actions.hallOfFame.trigger();
        expect("my moon · No sliding");
        choose(["Close", "Save…"]);
        type("my moon");
        keyClick(Qt.Key_Return);
        verify(shows("You have another shape of this name."));
        choose(["Replace", "Delete…", "Delete"]);
        until(() => !MapEditor.hasFile, "the map is deleted");
        compare([Maps.own().length, MapEditor.canBeDealt], [0, true]);
    }

    function test_of_many_own_maps_only_those_near_the_view_get_a_card() {
        const cards = () => findAll(item => item instanceof Choice, null);
        for (let number = 100; number < 400; ++number)
            TestHooks.addOwnMap("m" + number + ".txt", "xx");
        openEditor();
        press("Open…");
        verify(button("m100") && !button("m399") && cards().length < 150, cards().length);
        const view = dialog().contentItem as Scroller;
        view.scroll(view.contentHeight);
        verify(button("Castle") && !button("m101") && cards().length < 150, cards().length);
        button("m100").forceActiveFocus();
        const rows = 30;
        for (let row = 0; row < rows; ++row)
            keyClick(Qt.Key_Down);
        const columns = findAll(item => item instanceof MapGrid, null)[0].columns;
        const top = main.activeFocusItem.mapToItem(view, 0, 0).y;
        verify(top >= 0 && top < view.height);
        keyClick(Qt.Key_Space);
        compare(MapEditor.name, "m" + (100 + rows * columns));
    }

    name: "Maps"
}
