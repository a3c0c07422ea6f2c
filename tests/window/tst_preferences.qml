import QtQuick
import Lianliankan

// These tests cover the choices in Preferences.
WindowCase {
    function test_the_text_size_changes_at_once_and_is_kept() {
        Actions.preferences.trigger();
        const height = button("100%").height;
        verify(button("100%").ticked);
        press("150%");
        verify(button("150%").ticked && button("150%").height > height);
        restart();
        compare(Settings.textScale, 150);
    }

    function test_open_pairs_can_be_asked_for_while_a_record_is_at_stake() {
        start("classic", "", 7);
        Actions.preferences.trigger();
        press("Show Open Pairs");
        compare([Settings.showOpenPairs, button("Show Open Pairs").ticked, game.openPairs], [true, true, -1]);
    }

    function test_a_stored_duration_of_the_line_shows_as_the_nearest_step() {
        Actions.preferences.trigger();
        for (const row of [[25, "Short"], [150, "Normal"], [500, "Long"], [975, "Longest"]]) {
            Settings.set("link_ms", row[0]);
            compare([button(row[1]).ticked, Settings.linkMs], [true, row[0]]);
        }
        press("Normal");
        compare(Settings.linkMs, 125);
    }

    function test_the_keys_of_the_menus_and_the_lesson_have_names() {
        Actions.preferences.trigger();
        press("Keys");
        const names = ["move-menu", "music-menu", "learn-to-play", "open-pairs"].map(action => named("key:" + action).Accessible.name);
        compare(names, ["Play menu: Alt+M", "Music menu: Alt+U", "Learn to Play: no key", "Show Open Pairs: no key"]);
        press("Reset Keys");
        expect("Every key is as it was at first.");
    }

    name: "Preferences"
}
