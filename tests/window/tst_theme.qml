import QtQuick
import Lianliankan

// These tests cover the size of the text and the contrast of its colours.
WindowCase {
    function luminanceOf(colour: color): real {
        const linear = channel => channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
        return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
    }

    // Returns the contrast ratio that WCAG defines.
    function contrastOf(text: color, background: color): real {
        const both = [luminanceOf(text), luminanceOf(background)];
        return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
    }

    function pairsBelow(least: real): var {
        const faults = [];
        const check = (texts, name, background) => {
            for (const text of texts) {
                const contrast = contrastOf(Theme[text], background);
                if (contrast < least)
                    faults.push(text + " on " + name + ": " + contrast.toFixed(2));
            }
        };
        for (const name of ["chrome", "surface", "field", "lit"]) {
            check(["text", "muted", "accent", "danger"], name, Theme[name]);
            // Only a button is tinted while it is lit, and a button has no muted text.
            check(name === "lit" ? ["text"] : ["text", "muted"], "hovered " + name, Qt.tint(Theme[name], Theme.hover));
        }
        check(["textOnAccent"], "accent", Theme.accent);
        check(["textOnAccent"], "hovered accent", Qt.tint(Theme.accent, Theme.hover));
        // Glass lets a little of the background through, which at worst is white.
        check(["ivory", "mist", "gold", "frost", "alert", "flame", "cheer", "gain"], "glass", Qt.tint("white", Theme.glass));
        check(["ivory", "mist", "gold"], "table", Theme.table);
        check(["ivory", "gold"], "ink", Theme.ink);
        return faults;
    }

    function cleanupTheme(): void {
        Theme.highContrast = Qt.binding(() => Desktop.prefersContrast);
        Theme.desktopFontPixels = Qt.binding(() => Desktop.fontPixels);
    }

    // Qt warns of a layout that starts over, and a warning fails the test.
    function test_the_home_page_settles_at_each_text_size() {
        start("five-snake", "", 1);
        App.showHome();
        for (const percent of [200, 125, 150, 100]) {
            Settings.set("text_scale", percent);
            for (const wanted of [Qt.size(1040, 740), Qt.size(400, 400)]) {
                resize(Math.max(wanted.width, main.minimumWidth), Math.max(wanted.height, main.minimumHeight));
                App.showEditor();
                App.showHome();
                wait(50);
                const resume = findAll(item => item instanceof ContinueButton, null)[0];
                verify(resume.visible && resume.width <= main.width);
            }
        }
    }

    function test_every_text_colour_stands_out_from_its_backgrounds() {
        try {
            for (const appearance of ["light", "dark"]) {
                Settings.set("appearance", appearance);
                Theme.highContrast = false;
                compare(pairsBelow(4.5), [], appearance);
                Theme.highContrast = true;
                compare(pairsBelow(7), [], appearance + " in high contrast");
            }
        } finally {
            cleanupTheme();
        }
    }

    function test_the_text_follows_the_desktops_font_and_the_text_size() {
        try {
            // Each row holds the desktop's font size, the Text Size and the resulting size of the text.
            for (const row of [[0, 100, 14], [9, 100, 14], [14.7, 100, 14], [21, 100, 21], [16, 125, 20], [0, 200, 28], [40, 200, 28]]) {
                Theme.desktopFontPixels = row[0];
                Settings.set("text_scale", row[1]);
                Theme.screenSize = Qt.size(1366, 768);
                compare(Theme.textSize, row[2], String(row));
            }
        } finally {
            cleanupTheme();
        }
    }

    function test_the_text_grows_with_a_large_window() {
        Theme.screenSize = Qt.size(1920, 1080);
        const sizeIn = (width, height) => {
            Theme.windowSize = Qt.size(width, height);
            return Theme.textSize;
        };
        compare([sizeIn(1366, 768), sizeIn(1440, 810), sizeIn(1920, 1010)], [14, 18, 21]);
        const sizes = [125, 150, 200].map(percent => {
                Settings.set("text_scale", percent);
                return Theme.textSize;
            });
        compare(sizes, [26, 32, 37]);
    }

    function test_the_window_makes_room_for_large_text_and_keeps_it() {
        resize(400, 400);
        choose(["Settings", "Text Size", "150%"]);
        until(() => main.width === 600 && main.height === 600, "the window grows");
        restart();
        compare([Theme.textSize, main.minimumWidth, main.minimumHeight], [21, 600, 600]);
        Settings.set("text_scale", 200);
        until(() => main.width >= 1200, "the window grows in width where the screen is low");
        verify(main.width <= main.mostWidth && main.height <= main.mostHeight);
    }

    function test_the_first_window_suits_the_screen() {
        compare([main.width, main.height], [1040, Math.min(740, main.mostHeight)]);
        compare(main.firstSizeOn(Qt.size(1600, 900)), Qt.size(1040, 740));
        compare(main.firstSizeOn(Qt.size(1920, 1080)), Qt.size(1440, 810));
        compare(main.firstSizeOn(Qt.size(3440, 1440)), Qt.size(1920, 1080));
    }

    name: "Theme"
}
