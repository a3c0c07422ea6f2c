import QtQuick
import Lianliankan
import LianliankanTest

// These tests check that a double click acts once, and that quick clicks on different tiles all count.
WindowCase {
    // `clickQuickly` clicks these places of the window, with `gapMs` from one press to the next.
    function clickQuickly(places: var, gapMs: int): void {
        TestHooks.clickQuickly(places, gapMs);
        settle();
    }

    function middleOf(item: Item): point {
        return item.mapToItem(null, item.width / 2, item.height / 2);
    }

    function doubleClick(item: Item, gapMs: int): void {
        const place = middleOf(item);
        clickQuickly([place, Qt.point(place.x + 3, place.y - 2)], gapMs);
    }

    function test_double_clicks_on_each_tile_of_a_pair_match_it() {
        start("classic", "", 7);
        for (const gapMs of [150, 300, 450]) {
            const left = game.pairsLeft;
            winningPair().forEach(cell => doubleClick(board().tileIn(cell), gapMs));
            compare(game.pairsLeft, left - 1);
            compare(selectedTiles().length, 0);
        }
    }

    function test_two_slow_clicks_still_deselect() {
        start("classic", "", 7);
        doubleClick(board().tileIn(Qt.point(2, 2)), 600);
        compare(selectedTiles().length, 0);
    }

    function test_quick_clicks_on_both_sides_of_the_edge_between_two_tiles_count() {
        TileStarter.playBoardFile(TestHooks.fixture("lost board.txt"), "none");
        settle();
        const left = game.pairsLeft;
        const tile = board().tileIn(Qt.point(0, 0));
        clickQuickly([tile.mapToItem(null, tile.width - 2, tile.height / 2), tile.mapToItem(null, tile.width + 2, tile.height / 2)], 40);
        compare(game.pairsLeft, left - 1);
    }

    // On this board the second pair slides under the first one's places.
    function test_a_tile_that_slides_under_the_pointer_is_taken_only_by_a_player_who_clicks_once() {
        Settings.set("reduced_motion", true);
        Settings.set("link_ms", 0);
        for (const clicksTwice of [false, true]) {
            TileStarter.playBoardFile(TestHooks.fixture("one row.txt"), "left");
            App.answer(true);
            settle();
            const first = middleOf(board().tileIn(Qt.point(0, 0)));
            const second = middleOf(board().tileIn(Qt.point(1, 0)));
            clickQuickly(clicksTwice ? [first, first, second, second] : [first, second, second], 200);
            compare([game.pairsLeft, selectedTiles().length], [1, clicksTwice ? 0 : 1]);
        }
    }

    function test_a_swipe_is_no_first_click() {
        start("classic", "", 7);
        const tile = board().tileIn(Qt.point(2, 2));
        const place = middleOf(tile);
        touchEvent(scene()).press(0, scene(), place.x, place.y).commit().move(0, scene(), place.x + 90, place.y).commit().release(0, scene(), place.x + 90, place.y).commit();
        compare(selectedTiles(), [tile]);
        touchEvent(scene()).press(0, scene(), place.x, place.y).commit().release(0, scene(), place.x, place.y).commit();
        compare(selectedTiles(), []);
    }

    function test_a_button_and_a_menu_act_once() {
        start("classic", "", 7);
        match();
        doubleClick(button(Actions.shuffle.text), 200);
        compare(game.shuffles, 2);
        doubleClick(button(Actions.pause.text), 200);
        verify(App.paused);
        doubleClick(button("Help"), 200);
        verify(shows(Actions.about.text));
        keyClick(Qt.Key_Escape);
    }

    function test_nothing_falls_through_a_card_or_a_dialog() {
        start("classic", "", 7);
        App.paused = true;
        expectPanel("Paused");
        doubleClick(main.activeFocusItem, 200);
        verify(!App.paused);
        compare(selectedTiles().length, 0);
        Actions.about.trigger();
        expectDialog("AboutDialog");
        doubleClick(button("Close"), 200);
        compare(dialog(), null);
        compare(selectedTiles().length, 0);
        verify(!seat.clock.running);
    }

    function test_a_double_click_in_a_text_field_selects_a_word() {
        Actions.playCode.trigger();
        expectDialog("CodeDialog");
        const field = findAll(item => item instanceof TextField, null)[0];
        field.text = "one two";
        const place = field.mapToItem(null, field.leftPadding + 6, field.height / 2);
        clickQuickly([place, place], 150);
        compare(field.selectedText, "one");
    }

    name: "DoubleClicks"
}
