import QtQuick
import QtQuick.Templates as T
import Lianliankan
import LianliankanTest

// These tests cover the home page and the start card.
WindowCase {
    function choices(): var {
        settle();
        return findAll(item => item instanceof T.AbstractButton, named("page")).map(item => item.text);
    }

    function openCard(name: string): void {
        App.showHome();
        press(name);
        expectDialog("StartDialog");
    }

    function keys(sequence: var): void {
        for (const key of sequence) {
            keyClick(key);
            settle();
        }
    }

    function tabTo(text: string): void {
        for (let presses = 0; presses < 20 && main.activeFocusItem !== button(text); ++presses)
            keyClick(Qt.Key_Tab);
        compare(main.activeFocusItem, button(text));
    }

    function test_the_home_page_has_six_choices() {
        const cards = ["Classic", "Journey", "Relax", "Daily and Puzzles", "With Others"];
        App.showHome();
        compare(choices(), ["Learn to Play", ...cards]);
        press("Learn to Play");
        compare(App.pageMode, "lesson");
        App.choose("classic");
        match();
        App.showHome();
        compare(choices(), ["Continue Classic", ...cards]);
    }

    function test_every_mode_is_on_one_card() {
        const grouped = [];
        for (const group of Array.from(ModeGroups.all))
            grouped.push(...Array.from(group.modes));
        compare(grouped.sort(), Array.from(TestHooks.modes()).sort());
    }

    function test_every_mode_starts_the_same_way() {
        for (const group of Array.from(ModeGroups.all)) {
            for (const key of Array.from(group.modes)) {
                openCard(group.name);
                if (group.modes.length > 1)
                    press(Modes.nameOf(key));
                compare([App.page, dialog().mode, seat.clock.running], [App.Home, key, false]);
                verify(button("Play").primary && !button("Continue") && shows("No record yet"), key);
                keyClick(Qt.Key_Return);
                compare([dialog(), App.pageMode, App.paused], [null, key, false]);
            }
        }
    }

    function test_the_card_keeps_its_size_from_tab_to_tab() {
        openCard("Classic");
        const frame = () => [dialog().x, dialog().y, dialog().width, dialog().height];
        const first = frame();
        for (const name of ["Arcade", "Rush"]) {
            press(name);
            compare(frame(), first);
        }
    }

    function test_a_game_in_progress_is_continued_or_replaced() {
        match();
        const dealt = TestHooks.board();
        App.paused = true;
        Actions.openStartCard("classic");
        expectDialog("StartDialog");
        verify(button("New Game") && !button("New Game").primary && button("Continue").activeFocus);
        keyClick(Qt.Key_Return);
        compare([TestHooks.board(), App.paused], [dealt, false]);
        openCard("Classic");
        choose(["New Game", "Keep Playing"]);
        openCard("Classic");
        press("Continue");
        compare(TestHooks.board(), dealt);
        openCard("Classic");
        choose(["New Game", "End This Game"]);
        compare(game.pairsLeft, 40);
    }

    function test_play_uncovers_a_board_that_waits_behind_the_card() {
        App.choose("daily");
        restart();
        verify(App.paused);
        Actions.openStartCard("daily");
        expectDialog("StartDialog");
        keyClick(Qt.Key_Return);
        compare([App.paused, seat.clock.running], [false, true]);
    }

    function test_enter_does_not_ignore_a_changed_option() {
        match();
        openCard("Classic");
        press("Relaxed");
        verify(button("New Game").primary && !button("Continue").primary && shows("This is for a new game."));
        keyClick(Qt.Key_Return);
        expectDialog("GiveUpDialog");
    }

    function test_relaxed_is_one_choice_that_is_remembered() {
        openCard("Classic");
        press("Relaxed");
        verify(shows("no place in the top ten"));
        press("Arcade");
        verify(button("Relaxed").ticked && shows("12×7") && !shows("4:00"));
        press("Rush");
        compare(button("Relaxed"), null);
        press("Cancel");
        restart();
        openCard("Journey");
        verify(button("Relaxed").ticked && shows("up to two stars"));
        press("Play");
        compare([game.mode, game.isRelaxed, seat.clock.limit], ["journey", true, 0]);
    }

    function test_a_game_keeps_its_pace() {
        openCard("Classic");
        choose(["Relaxed", "Play"]);
        match();
        openCard("Classic");
        choose(["Timed", "Continue"]);
        restart();
        compare([Settings.relaxed, game.isRelaxed, game.pairsLeft, seat.clock.limit], [false, true, 39, 0]);
    }

    function test_classic_offers_its_shapes() {
        openCard("Classic");
        choose(["Rectangle…", "Heart"]);
        compare([App.page, dialog().objectName], [App.Home, "StartDialog"]);
        press("Play");
        compare(game.map, "heart");
        openCard("Classic");
        choose(["Heart…", "A New Shape Each Level"]);
        verify(Settings.newMapEachLevel);
        choose(["New Each Level…", "Rectangle", "Play"]);
        compare([game.code.split("-")[0], Settings.newMapEachLevel], ["10x8", false]);
    }

    function test_arcade_names_the_size_and_time_of_each_difficulty() {
        Actions.openStartCard("arcade");
        compare(["Easy", "Normal", "Hard"].map(name => button(name).note), ["12×7 · 4:00", "14×8 · 4:30", "16×9 · 5:00"]);
        choose(["Hard", "Play"]);
        compare([seat.board.columns, seat.board.rows, seat.clock.limit], [16, 9, 300]);
    }

    function test_free_play_remembers_its_size() {
        openCard("Relax");
        verify(button("Medium").ticked && !named("map"));
        choose(["Small", "Play"]);
        compare([seat.board.columns, seat.board.rows, game.shift], [8, 6, "none"]);
        openCard("Relax");
        verify(button("Small").ticked);
        choose(["Custom", "No sliding", Names.shift("down"), "Play"]);
        openCard("Relax");
        verify(button("Custom").ticked && button(Names.shift("down")));
    }

    function test_the_cards_lead_to_the_gallery_the_editor_and_a_code() {
        openCard("Journey");
        press(Actions.gallery.text);
        compare([App.page, dialog()], [App.Gallery, null]);
        openCard("Relax");
        press(Actions.mapEditor.text);
        compare([App.page, dialog()], [App.Editor, null]);
        openCard("Daily and Puzzles");
        press("Play a Friend’s Code…");
        expectDialog("CodeDialog");
        type("6x4-none-7-v1");
        keyClick(Qt.Key_Return);
        compare([dialog(), App.pageMode, game.pairsLeft], [null, "free", 12]);
    }

    function test_the_keyboard_is_enough() {
        match();
        keyClick(Qt.Key_G, Qt.ControlModifier);
        settle();
        compare(main.activeFocusItem, button("Continue Classic"));
        keys([Qt.Key_Down, Qt.Key_Right, Qt.Key_Return]);
        compare([dialog().mode, main.activeFocusItem], ["journey", button("Play")]);
        keys([Qt.Key_Escape]);
        compare([App.page, main.activeFocusItem], [App.Home, button("Journey")]);
        keys([Qt.Key_Left, Qt.Key_Space]);
        tabTo("Rectangle…");
        keys([Qt.Key_Return, Qt.Key_Right, Qt.Key_Return]);
        compare([Settings.map, main.activeFocusItem], [Maps.forClassic()[0], named("map")]);
        keys([Qt.Key_Space, Qt.Key_Escape]);
        compare([dialog().objectName, main.activeFocusItem], ["StartDialog", named("map")]);
        keys([Qt.Key_Space, Qt.Key_Return]);
        compare([App.page, main.activeFocusItem], [App.Home, named("map")]);
        tabTo("Classic");
        keys([Qt.Key_Right]);
        tabTo("Easy");
        keys([Qt.Key_Right]);
        tabTo("Timed");
        keys([Qt.Key_Right, Qt.Key_Return]);
        compare([game.mode, game.difficulty, game.isRelaxed], ["arcade", "normal", true]);
        verify(board().activeFocus);
    }

    name: "Start"
}
