import QtQuick
import Lianliankan

// These tests cover the keys of the actions: that each works, how the player changes them, and the keypad.
WindowCase {
    function openKeys(): void {
        Actions.preferences.trigger();
        press("Keys");
    }

    function rebind(action: string, key: int, modifiers: int): void {
        named("key:" + action).forceActiveFocus(Qt.TabFocusReason);
        keyClick(Qt.Key_Space);
        keyClick(key, modifiers);
        settle();
    }

    function test_every_action_answers_to_a_key() {
        const commands = Array.from(Actions.all);
        compare(commands.length, 47);
        for (const command of commands.filter(action => action !== Actions.quit)) {
            let answers = 0;
            const count = () => ++answers;
            [command.triggered, command.pressedInVain].forEach(answer => answer.connect(count));
            const reason = command.enabled ? "" : command.whyOff;
            heard = [];
            Keymap.assign(command.name, "F9");
            keyClick(Qt.Key_F9);
            [command.triggered, command.pressedInVain].forEach(answer => answer.disconnect(count));
            compare(answers + Number(reason !== "" && heard.includes(reason)), 1, command.name);
            while (dialog())
                dialog().reject();
        }
    }

    function test_a_new_key_works_shows_everywhere_and_is_kept() {
        openKeys();
        rebind("hint", Qt.Key_H, Qt.NoModifier);
        rebind("select", Qt.Key_J, Qt.NoModifier);
        rebind("right", Qt.Key_L, Qt.NoModifier);
        compare([named("key:hint").Accessible.name, game.hints], ["Hint: H", 3]);
        restart();
        [Qt.Key_F5, Qt.Key_D, Qt.Key_L, Qt.Key_J].forEach(key => keyClick(key));
        compare([game.hints, selectedTiles()], [3, [board().tileIn(Qt.point(1, 0))]]);
        keyClick(Qt.Key_H);
        compare([game.hints, Actions.hint.tip()], [2, "Hint  (H)"]);
        keyClick(Qt.Key_M, Qt.AltModifier);
        verify(shows("F6") && !shows("F5"));
        keyClick(Qt.Key_F1);
        press("Controls");
        verify(shows("Space, Enter, J") && shows("W\u00A0A\u00A0S\u00A0L") && !shows("F5"));
    }

    function test_a_conflict_is_caught() {
        openKeys();
        rebind("hint", Qt.Key_Q, Qt.ControlModifier);
        verify(main.visible && heard.includes("Ctrl+Q already belongs to “Quit”."));
        keyClick(Qt.Key_Return);
        compare([Keymap.isDefault, main.activeFocusItem], [true, named("key:hint")]);
        rebind("hint", Qt.Key_F6, Qt.NoModifier);
        keyClick(Qt.Key_Escape);
        verify(Keymap.isDefault && dialog());
        rebind("hint", Qt.Key_F6, Qt.NoModifier);
        press("Use It Here");
        compare([Actions.hint.key(), Actions.shuffle.key(), named("key:shuffle").Accessible.name], ["F6", "", "Shuffle: no key"]);
        press("Reset Keys");
        compare([Actions.hint.key(), Actions.shuffle.key()], ["F5", "F6"]);
    }

    function test_fixed_keys_stay_and_a_key_can_be_removed() {
        openKeys();
        for (const key of [Qt.Key_Space, Qt.Key_Return, Qt.Key_Down]) {
            rebind("hint", key, Qt.NoModifier);
            verify(shows("cannot be given away"));
            keyClick(Qt.Key_Escape);
            verify(Keymap.isDefault && dialog() && !shows("Press a key"));
        }
        rebind("hint", Qt.Key_Tab, Qt.NoModifier);
        verify(named("key:shuffle").activeFocus && !shows("Press a key"));
        rebind("hint", Qt.Key_Backspace, Qt.NoModifier);
        compare(Actions.hint.tip(), "Hint");
    }

    function test_the_list_follows_the_keyboard() {
        openKeys();
        const last = named("key:jump-right");
        while (!last.activeFocus)
            keyClick(Qt.Key_Tab);
        const top = last.mapToItem(dialog().contentItem, 0, 0).y;
        verify(top >= 0 && top + last.height <= dialog().contentItem.height);
    }

    function test_a_letter_is_still_typed_into_a_field() {
        Keymap.assign("quit", "Q");
        Keymap.assign("hint", "H");
        Actions.playCode.trigger();
        type("qh");
        compare([main.visible, named("code").text], [true, "qh"]);
    }

    function test_the_keypads_digits_steer_wherever_the_arrows_do() {
        const keypad = keys => keys.forEach(key => keyClick(key, Qt.KeypadModifier));
        keypad([Qt.Key_6, Qt.Key_6, Qt.Key_2, Qt.Key_2, Qt.Key_4, Qt.Key_8, Qt.Key_Enter]);
        compare(selectedTiles(), [board().tileIn(Qt.point(1, 1))]);
        Actions.openDialog("maps/ClassicMapDialog");
        button("Rectangle").forceActiveFocus();
        keypad([Qt.Key_6]);
        compare(main.activeFocusItem, button(MapNames.of(Maps.forClassic()[0])));
        dialog().reject();

        // In the map editor the keypad's 4 steers too, while the 4 above the letters picks the gap brush.
        choose(["Game", "More", "Shape Editor"]);
        keypad([Qt.Key_6, Qt.Key_6, Qt.Key_4, Qt.Key_Enter]);
        compare(MapEditor.cells.slice(0, 3), ".x.");
        [Qt.Key_4, Qt.Key_Space].forEach(key => keyClick(key));
        compare(MapEditor.cells.slice(0, 3), "...");
    }

    function test_the_keypad_still_types_digits_into_a_field() {
        Actions.playCode.trigger();
        ["8", "4"].forEach(digit => keyClick(digit, Qt.KeypadModifier));
        compare(named("code").text, "84");
    }

    name: "Keys"
}
