import QtQuick

// These tests check that every page and dialog fits the smallest window.
LayoutCase {
    function test_english() {
        checkTour(400, 400, "en");
    }

    function test_simplified_chinese() {
        checkTour(400, 400, "zh_CN");
    }

    name: "SmallestLayout"
}
