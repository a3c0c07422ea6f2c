import QtQuick
import Lianliankan

// These tests check that every page and dialog fits a laptop's screen of 1366x768 at the largest text size.
LayoutCase {
    function checkLargeTour(language: string): void {
        Settings.set("text_scale", 200);
        compare(Theme.textSize, 28);
        checkTour(1358, 728, language);
    }

    function test_english() {
        checkLargeTour("en");
    }

    function test_simplified_chinese() {
        checkLargeTour("zh_CN");
    }

    name: "LargeTextLayout"
}
