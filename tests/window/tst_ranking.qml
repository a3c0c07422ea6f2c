import QtQuick
import Lianliankan

// These tests check that the controls say when help or Load would cost a game its rank or its stars.
WindowCase {
    function toolButton(command: GameAction): var {
        return findAll(item => item instanceof ToolButton && item.command === command, null)[0];
    }

    function test_help_says_that_it_costs_the_rank_and_never_asks() {
        start("free", "", 3);
        match();
        verify(!shows("no record:"));
        for (const command of [Actions.hint, Actions.shuffle, Actions.undo, Actions.rewind, Actions.lamp])
            compare(toolButton(command).Accessible.description, "then no record");
        keyClick(Qt.Key_M, Qt.AltModifier);
        expect("Undo (then no record)");
        press("Undo");
        expect("no record: help used");
        verify(!dialog() && !shows("then no record"));
        clearBoard();
        expectPanel("Board Cleared");
        expect("This game sets no record, because help was used.");
    }

    function test_help_costs_stars_in_journey_and_nothing_in_classic() {
        verify(!shows("costs"));
        start("journey", "", 3);
        verify(shows("then one star"));
    }

    function test_can_i_still_win_asks_before_it_costs_the_daily_its_record() {
        App.choose("daily");
        match();
        press("Can I Still Win?");
        expectDialog("LampDialog");
        keyClick(Qt.Key_Return);
        compare([dialog(), Settings.lamp, App.unranked], [null, false, ""]);
        choose(["Can I Still Win?", "Use Help"]);
        compare([Settings.lamp, App.unranked], [true, "help"]);
        choose(["Can I Still Win?", "Can I Still Win?"]);
        verify(Settings.lamp && !dialog(), "it asks only while there is a record to lose");
    }

    function test_load_says_when_it_would_cost_the_rank() {
        match();
        keyClick(Qt.Key_S, Qt.ControlModifier);
        until(() => App.canLoad, "the game is saved");
        restart();
        choose(["Game", "Save and Load"]);
        verify(button("Load") && !shows("then no record"));
        keyClick(Qt.Key_Escape);
        keyClick(Qt.Key_Escape);
        press("Resume");
        match();
        choose(["Game", "Save and Load"]);
        expect("Load (then no record)");
        verify(findAll(item => item instanceof Text && item.truncated, button("Load")).length === 0);
        press("Load");
        press("End This Game");
        expect("no record: went back");
    }

    name: "Ranking"
}
