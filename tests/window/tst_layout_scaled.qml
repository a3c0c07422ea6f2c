import QtQuick
import Lianliankan

// These tests check that every page and dialog fits the low window that a scaled screen gives.
LayoutCase {
    function test_english() {
        checkTour(900, 510, "en");
    }

    function test_simplified_chinese() {
        checkTour(900, 510, "zh_CN");
    }

    function test_the_toolbar_keeps_what_matters_most_at_any_width() {
        TileStarter.playFree("8x6", "none");
        for (let width = 400; width <= 900; width += 50) {
            resize(width, 500);
            compare(faultsIn(named("toolbar")).concat(faultsIn(named("strip") ?? named("sides"))), [], String(width));
            verify(["Pause", "Hint", "Shuffle", "Undo"].every(text => button(text)));
        }
        verify(button("Hall of Fame"));
    }

    name: "ScaledLayout"
}
