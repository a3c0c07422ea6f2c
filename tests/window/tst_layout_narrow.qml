import QtQuick
import Lianliankan

// These tests check that the longest translations fit the smallest window, and that the bars fit any narrow one.
LayoutCase {
    function test_the_longest_translations() {
        checkTour(400, 400, "pseudo");
    }

    function test_the_bars_keep_what_matters_most_at_any_width_data() {
        return ["en", "pseudo"].map(language => ({
                        "tag": language
                    }));
    }

    function test_the_bars_keep_what_matters_most_at_any_width(row: var) {
        speak(row.tag);
        TileStarter.playFree("8x6", "none");
        for (let width = 400; width <= 900; width += 50) {
            resize(width, 500);
            for (const bar of [main.menuBar, named("toolbar"), named("strip") ?? named("sides")])
                compare(faultsIn(bar), [], String(width));
            const commands = findAll(item => item instanceof ToolButton, named("toolbar")).map(button => button.command);
            verify([Actions.pause, Actions.hint, Actions.shuffle, Actions.undo].every(command => commands.includes(command)), String(width));
        }
        verify(row.tag === "pseudo" || button("Hall of Fame"));
    }

    function test_a_long_tool_tip_wraps_within_the_window() {
        speak("pseudo");
        resize(400, 400);
        const tip = createTemporaryObject(tipComponent, main.contentItem);
        expect(tip.text);
        const words = findAll(item => item instanceof Text && item.text === tip.text, null)[0];
        verify(words.lineCount > 1);
        compare(faultsIn(words.parent), []);
    }

    name: "NarrowLayout"

    Component {
        id: tipComponent

        ToolTip {
            text: "A few words that are said again. ".repeat(4)
        }
    }
}
