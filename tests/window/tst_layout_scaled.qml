import QtQuick
import Lianliankan

// These tests check that every page and dialog holds the longest translations on a screen that is scaled.
LayoutCase {
    function test_the_low_window_of_a_scaled_screen() {
        checkTour(900, 510, "pseudo");
    }

    function test_the_largest_text_on_a_laptop() {
        Settings.set("text_scale", 200);
        compare(Theme.textSize, 28);
        checkTour(1358, 728, "pseudo");
    }

    name: "ScaledLayout"
}
