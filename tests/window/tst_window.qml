import QtQuick
import Lianliankan

// These tests cover the window on its desktop: its size, its state, its menu bar, and other windows.
FiveCase {
    function expectVisibility(wanted: int): void {
        const isLarge = wanted !== Window.Windowed;
        until(() => main.visibility === wanted && main.width > 1200 === isLarge, "the window has visibility " + wanted);
    }

    function expectPauseBehindAnotherWindow(): void {
        other.show();
        other.requestActivate();
        until(() => App.paused, "the game pauses");
        other.close();
    }

    function test_the_window_is_remembered() {
        resize(900, 640);
        until(() => Settings.windowWidth === 900 && Settings.windowHeight === 640, "the size is stored");
        press("Full Screen");
        restart();
        expectVisibility(Window.FullScreen);
        keyClick(Qt.Key_F11);
        until(() => main.width === 900 && main.height === 640, "the size is back");
    }

    function test_a_maximised_window_comes_back_so() {
        const size = [main.width, main.height];
        main.showMaximized();
        expectVisibility(Window.Maximized);
        restart();
        expectVisibility(Window.Maximized);
        keyClick(Qt.Key_F11);
        expectVisibility(Window.FullScreen);
        keyClick(Qt.Key_F11);
        expectVisibility(Window.Maximized);
        restart();
        main.showNormal();
        expectVisibility(Window.Windowed);
        restart();
        compare([main.visibility, main.width, main.height], [Window.Windowed, ...size]);
    }

    function test_esc_leaves_full_screen_when_it_has_nothing_else_to_do() {
        Settings.set("full_screen", true);
        expectVisibility(Window.FullScreen);
        for (const prepare of [() => clickCell(Qt.point(0, 0)), () => keyClick(Qt.Key_Menu), () => press("Game"), () => press("Hall of Fame")]) {
            until(() => board().activeFocus, "the board has the keyboard");
            prepare();
            keyClick(Qt.Key_Escape);
            verify(Settings.fullScreen);
        }
        for (const prepare of [settle, () => press("Pause"), () => start("five-snake", "", 1)]) {
            Settings.set("full_screen", true);
            expectVisibility(Window.FullScreen);
            prepare();
            keyClick(Qt.Key_Escape);
            expectVisibility(Window.Windowed);
        }
    }

    function test_a_menu_opens_by_a_click_however_the_last_one_closed() {
        const point = text => mouseMove(button(text));
        const leave = () => mouseMove(main.contentItem, 5, 300);
        const closings = [() => keyClick(Qt.Key_Escape), () => press("Settings"), () => press("Show Toolbar"), () => mouseClick(main.contentItem, 5, 600)];
        for (const close of closings) {
            point("Settings");
            press("Settings");
            verify(button("Preferences…"), "it opens for closing " + closings.indexOf(close));
            close();
            leave();
            point("Game");
            verify(!button("Preferences…") && !button("Quit"), "hovering opens nothing");
            press("Game");
            verify(button("Quit"));
            point("Help");
            verify(button("About") && !button("Quit"), "an open menu follows the pointer");
            keyClick(Qt.Key_Escape);
            leave();
        }
    }

    function test_a_countdown_pauses_when_another_window_takes_over() {
        match();
        expectPauseBehindAnotherWindow();
    }

    function test_a_snake_does_not_run_on_behind_another_window() {
        begin("loop");
        winGomoku();
        skipTo(FiveSnake.Running);
        expectPauseBehindAnotherWindow();
    }

    name: "Window"

    Window {
        id: other

        transientParent: null
    }
}
