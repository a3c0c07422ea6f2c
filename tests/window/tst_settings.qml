import QtQuick
import QtQuick.Templates as T
import Lianliankan
import LianliankanTest

// These tests cover backgrounds, tile sets, languages, menus and help, and the names that a screen reader is given.
WindowCase {
    function isNear(seen: color, name: string): bool {
        const wanted = Qt.color(name);
        return Math.hypot(seen.r - wanted.r, seen.g - wanted.g, seen.b - wanted.b) < 0.1;
    }

    function expectBackground(y: real, wanted: string): void {
        until(() => isNear(colourAt(4, y), wanted), "the background is " + wanted);
    }

    function test_a_message_stays_behind_with_its_page() {
        choose(["Game", "Save and Load", "Save"]);
        expect("saved");
        waitForTimers(20);
        press("Home");
        verify(!shows("saved"));
    }

    function test_background_colour() {
        choose(["Settings", "Tiles and Background…", "Colour…", "Lacquer", "OK"]);
        restart();
        expectBackground(400, "#7a2a2a");
        choose(["Settings", "Tiles and Background…", "Default"]);
        until(() => named("background")?.ready && !isNear(colourAt(4, 400), "#7a2a2a"), "the picture is back");
    }

    function test_a_phone_photo_stands_upright() {
        choose(["Settings", "Tiles and Background…", "Picture…"]);
        pick("BackgroundChooser", "phone.jpg");
        expectBackground(200, "red");
        restart();
        expectBackground(main.height - 40, "blue");
    }

    function test_a_deep_photo_and_a_vast_drawing_are_backgrounds() {
        Pictures.importBackground(TestHooks.fixture("deep.png"));
        expectBackground(200, "lime");
        Pictures.importBackground(TestHooks.fixture("wide.svg"));
        expectBackground(200, "blue");
    }

    function test_tall_pictures_of_any_format_are_shown_whole() {
        Pictures.importTiles(TestHooks.fixture("tall"));
        until(() => heard.includes("Pictures used: 4."), "all four are used");
        ["red", "lime", "blue", "black"].forEach((wanted, index) => {
                const tile = tiles().find(tile => tile.face === index + 1);
                const top = tile.mapToItem(null, tile.width / 2, 0.13 * tile.height);
                until(() => isNear(colourAt(top.x, top.y), wanted), wanted);
            });
    }

    function test_a_bad_picture_changes_nothing() {
        const causes = {
            "pictures/g broken.png": "It is damaged",
            "pictures/notes.txt": "not a picture that this system can read",
            "vast.png": "more than 30 megapixels",
            "heavy.png": "larger than 256 MiB",
            "missing.png": "It does not exist"
        };
        for (const file of Object.keys(causes)) {
            Pictures.importBackground(TestHooks.fixture(file));
            until(() => Notices.problem.includes(file.split("/").pop()), file + " is refused");
            verify(shows(causes[file]) && Pictures.backgroundArt === "pictures/background.svg", Notices.problem);
        }
    }

    function test_a_folder_of_good_and_bad_pictures() {
        const colourOf = face => {
            const tile = tiles().find(tile => tile.face === face);
            const middle = tile.mapToItem(null, tile.width / 2, tile.height / 2);
            return colourAt(middle.x, middle.y);
        };
        const defaultSixth = String(colourOf(6));
        choose(["Settings", "Tiles and Background…", "Choose a Folder of Pictures…"]);
        pick("TileFolderChooser", "pictures");
        expect("Pictures used: 5. Duplicates skipped: 1. Unreadable files skipped: 3.");
        restart();
        ["blue", "red", "lime", "black", "yellow"].forEach((wanted, index) => verify(isNear(colourOf(index + 1), wanted), wanted));
        compare(String(colourOf(6)), defaultSixth, "the default faces fill in");
        Pictures.importTiles(TestHooks.fixture("no pictures"));
        expect("Cannot use “no pictures”");
        compare(Pictures.ownTileCount, 5);
    }

    function test_no_setting_alters_the_board() {
        match();
        const before = TestHooks.board();
        choose(["Settings", "Tiles and Background…", "Mahjong", "Close", "Settings", "Show Toolbar", "Settings", "Text Size", "125%"]);
        choose(["Settings", "Preferences…", "Dark", "Reduce motion", "Long", "Close"]);
        compare([TestHooks.board(), game.score], [before, 100]);
        verify(tiles().every(tile => String(tile.source).endsWith("/mahjong")));
        restart();
        compare([named("toolbar"), Theme.dark, Theme.motion, Settings.linkMs, Pictures.tileSet], [null, true, 0, 400, "mahjong"]);
    }

    function test_each_tile_set_has_a_picture_and_a_name_for_every_face() {
        TileStarter.playCode("16x9-none-7-v1");
        for (const row of [["Fruit and Veg", "fruit", "Apple"], ["Dim Sum", "sweets", "Birthday cake"]]) {
            choose(["Settings", "Tiles and Background…", row[0], "Close"]);
            verify(tiles().every(tile => String(tile.source).endsWith("/" + row[1]) && tile.status === Image.Ready));
            compare([new Set(tiles().map(tile => Names.face(tile.face))).size, Names.face(36)], [36, row[2]]);
        }
    }

    function test_the_language_switches_in_mid_game() {
        match();
        const before = TestHooks.board();
        Sound.choose([String(TestHooks.fixture("missing.mp3"))]);
        expect("Cannot play");
        choose(["Settings", "Language…", "简体中文", "关闭"]);
        verify(shows("经典") && shows("第 1 关") && shows("无法播放") && button("提示") && !shows("Level"));
        verify(/第 \d+ 行/.test(tiles()[0].Accessible.name));
        compare(TestHooks.board(), before);
        keyClick(Qt.Key_N, Qt.ControlModifier);
        expectDialog("GiveUpDialog");
        verify(!shows("Keep Playing"));
        restart();
        verify(shows("经典"));
    }

    function test_each_language_is_offered_by_its_own_name_with_its_plurals() {
        TileStarter.playBoardFile(TestHooks.fixture("one row.txt"), "none");
        compare(board().Accessible.name, "Board, 4 columns and 1 row");
        choose(["Settings", "Language…", "繁體中文", "關閉"]);
        verify(shows("自由模式") && button("復原") && !shows("Score"));
        compare([board().Accessible.name, Names.number(12345)], ["盤面，共 4 欄、1 列", "12,345"]);
        restart();
        choose(["設定", "語言…", "English", "Close"]);
        verify(shows("Free Play"));
    }

    function test_a_language_is_chosen_by_keyboard() {
        choose(["Settings", "Language…"]);
        expectDialog("LanguageDialog");
        verify(shows("translated by an AI model"));
        const system = button("Same as the System");
        compare([system.activeFocus, system.Accessible.checked], [true, true]);
        const place = Array.from(Languages.tags()).indexOf("zh_CN");
        for (let step = 0; step <= place; ++step)
            keyClick(Qt.Key_Right);
        compare(Languages.chosen, "system");
        keyClick(Qt.Key_Space);
        const chinese = button("简体中文");
        compare([Languages.chosen, dialog().title], ["zh_CN", "语言"]);
        compare([chinese.activeFocus, chinese.Accessible.checked, system.Accessible.checked], [true, true, false]);
        for (let step = 0; step <= place; ++step)
            keyClick(Qt.Key_Left);
        keyClick(Qt.Key_Return);
        compare([Languages.chosen, dialog().title], ["system", "Language"]);
    }

    function test_menus_work_by_keyboard_and_show_shortcuts() {
        keyClick(Qt.Key_M, Qt.AltModifier);
        verify(["F5", "F6", "Ctrl+Z", "Ctrl+Shift+Z"].every(shows));
        [Qt.Key_Down, Qt.Key_Down, Qt.Key_Return].forEach(key => keyClick(key));
        compare(game.shuffles, 2);
        until(() => board().activeFocus, "the board has the keyboard again");
        keyClick(Qt.Key_G, Qt.AltModifier);
        keyClick(Qt.Key_Escape);
        until(() => board().activeFocus, "the board has the keyboard again");
    }

    function test_help_has_every_topic() {
        keyClick(Qt.Key_F1);
        verify(shows("Two turns"));
        const topics = {
            "Sliding": "Slide to the centre",
            "Modes": "Daily",
            "Controls": "Arrow keys",
            "Five & Snake": "Then Snake"
        };
        for (const topic of Object.keys(topics)) {
            press(topic);
            verify(shows(topics[topic]), topic);
        }
    }

    function test_every_control_has_a_name() {
        const check = () => {
            settle();
            const controls = findAll(item => item instanceof T.AbstractButton || item instanceof T.TextField || item instanceof Tile, null);
            compare(controls.filter(item => !item.Accessible.name), []);
        };
        for (const name of ["shell/AboutDialog", "tiles/CodeDialog", "look/ColourDialog", "shell/LampDialog", "hall/HallOfFameDialog", "help/HelpDialog", "preferences/PreferencesDialog"]) {
            Actions.openDialog(name);
            check();
            dialog().reject();
        }
        for (const mode of Array.from(Modes.all)) {
            Actions.openStartCard(mode.key);
            check();
            dialog().reject();
        }
        for (const show of [App.showHome, App.showGallery, () => App.choose("five-snake")]) {
            show();
            check();
        }
    }

    function test_quit() {
        keyClick(Qt.Key_Q, Qt.ControlModifier);
        verify(!main.visible);
    }

    name: "Settings"
}
