import QtQuick
import QtQuick.Templates as T
import Lianliankan
import LianliankanTest

// These tests cover the Journey with its route and gallery, play by touch, and the keys of the home page.
WindowCase {
    function tapButtons(texts: var): void {
        for (const text of texts) {
            const small = findAll(item => item instanceof T.AbstractButton && Math.min(item.width, item.height) < 44, null);
            compare(small.map(item => item.text), [], "targets under 44 pixels");
            until(() => button(text)?.enabled, text + " can be tapped");
            tap(button(text));
        }
    }

    function test_a_level_is_cleared_by_touch_and_joins_the_gallery() {
        keyClick(Qt.Key_F11);
        until(() => main.visibility === Window.FullScreen && main.width > 1200, "the window fills the screen");
        tapButtons(["Home"]);
        tapButtons(["Journey", "Play", "Pause"]);
        compare(named("scene"), null, "a pause hides the picture too");
        tapButtons(["Resume"]);
        compare([game.pairsLeft, seat.clock.limit, seat.clock.running], [50, 400, true]);
        until(() => named("scene").ready, "the picture lies behind the tiles");
        while (game.pairsLeft > 0)
            winningPair().forEach(cell => tap(board().tileIn(cell)));
        expect("“Peach Blossom Spring” is in your gallery.");
        tapButtons(["Help", "How to Play", "Close", "Settings", "Preferences…", "Close", "Game", "More", "Switch To", "Free Play", "Cancel", "Full Screen"]);
        until(() => main.visibility === Window.Windowed, "the window is back");
        restart();
        choose(["Game", "More", "Gallery"]);
        verify(shows("Peach Blossom Spring") && stat("Collected") === "1/15");
        choose(["Peach Blossom Spring", "Use as Background"]);
        compare(named("background").art, "scenes/1.svg");
        choose(["Back", "Back"]);
        compare([App.page, game.mode], [App.Game, "journey"]);
    }

    function test_two_fingers_make_a_match() {
        const pair = winningPair().map(cell => board().tileIn(cell));
        const first = pair[0];
        const second = pair[1];
        touchEvent(first).press(0, first).commit().stationary(0).press(1, second).commit().release(0, first).release(1, second).commit();
        compare(game.pairsLeft, 39);
    }

    function test_the_gallery_pages() {
        App.choose("journey");
        for (let level = 1; level <= 3; ++level) {
            clearBoard();
            game.nextLevel();
        }
        choose(["Home", "Journey", "Gallery", "Water Town"]);
        expect("Clear level 4 of the Journey to earn it.");
        press("Peach Blossom Spring");
        verify(!button("Previous Picture").enabled);
        keyClick(Qt.Key_Right);
        expect("Li River at Dawn");
        press("Previous Picture");
        const view = named("viewer");
        until(() => view.atXBeginning, "the first picture is back");
        const finger = touchEvent(view).press(0, view, 900, 200).commit();
        for (let x = 850; x >= 100; x -= 50) {
            finger.move(0, view, x, 200).commit();
            wait(10);
        }
        finger.release(0, view, 100, 200).commit();
        expect("Li River at Dawn");
        press("Play This Level");
        App.answer(true);
        compare([App.page, game.level], [App.Game, 2]);
    }

    function test_the_route_shows_stars_and_plays_any_open_level() {
        App.choose("journey");
        clearBoard();
        game.nextLevel();
        Moves.hint();
        clearBoard();
        choose(["Home", "Journey", "Water Town"]);
        compare(findAll(item => item instanceof Stars, named("route")).map(stars => stars.count), [3, 1]);
        verify(shows("Stars: 4 of " + 3 * Route.levels.length) && !button("Play").enabled);
        [Qt.Key_Left, Qt.Key_Left].forEach(key => keyClick(key));
        compare([named("card:2-1").isOpen, named("card:2-2").isOpen], [true, false], "a picture opens its trail");
        keyClick(Qt.Key_Return);
        compare([App.page, App.modeToGiveUp, game.level, game.pairsLeft], [App.Game, "", 2, 50]);
    }

    function test_a_laptop_shows_large_tiles_and_a_tall_window_the_strip() {
        App.choose("journey");
        // The window fills a screen 768 pixels high, less a title bar.
        resize(1366, 740);
        verify(board().tileWidth >= 52 && named("sides") && !named("strip"), board().tileWidth);
        mouseClick(named("hints"));
        compare([named("hints").count, named("shuffles").count], [2, 3]);
        resize(640, 740);
        verify(named("strip") && !named("sides"));
    }

    function test_a_lost_level_is_tried_again() {
        App.choose("journey");
        clearBoard();
        game.nextLevel();
        TestHooks.pass(400000);
        expectPanel("Game Over");
        press("Try Again");
        compare([game.level, game.pairsLeft, seat.clock.limit], [2, 50, 390]);
    }

    function test_the_home_page_works_by_keyboard() {
        match();
        keyClick(Qt.Key_G, Qt.ControlModifier);
        settle();
        compare(main.activeFocusItem, button("Continue Classic"));
        [Qt.Key_Down, Qt.Key_Right, Qt.Key_Return].forEach(key => keyClick(key));
        expectDialog("StartDialog");
        keyClick(Qt.Key_Return);
        compare(game.mode, "journey");
        choose(["Home", "Continue Journey"]);
        verify(board().activeFocus);
    }

    name: "Journey"
}
