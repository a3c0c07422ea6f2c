import QtQuick

// These tests check that every page and dialog fits the windows that a tiling window manager gives.
LayoutCase {
    function test_a_third_of_a_screen() {
        checkTour(455, 720, "en");
    }

    function test_a_quarter_of_a_screen() {
        checkTour(636, 472, "en");
    }

    name: "TiledLayout"
}
