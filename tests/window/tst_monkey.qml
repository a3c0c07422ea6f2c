import QtQuick
import QtQuick.Templates as T
import Lianliankan
import LianliankanTest

// Seeded random input on every page. It passes if nothing crashes, hangs or warns, and the tiles stay true.
FiveCase {
    property real state: 1
    readonly property var keys: [Qt.Key_Up, Qt.Key_Down, Qt.Key_Left, Qt.Key_Right, Qt.Key_Space, Qt.Key_Return, Qt.Key_Escape, Qt.Key_Escape, Qt.Key_Tab, Qt.Key_Backtab, Qt.Key_Menu, Qt.Key_Home, Qt.Key_End, Qt.Key_W, Qt.Key_7, Qt.Key_F2, Qt.Key_F3, Qt.Key_F4, Qt.Key_F5, Qt.Key_F6, Qt.Key_F7, Qt.Key_F8, Qt.Key_F9]
    readonly property var chords: [[Qt.Key_G, Qt.AltModifier], [Qt.Key_S, Qt.AltModifier], [Qt.Key_M, Qt.AltModifier], [Qt.Key_U, Qt.AltModifier], [Qt.Key_Z, Qt.ControlModifier], [Qt.Key_Right, Qt.ControlModifier], [Qt.Key_Down, Qt.ControlModifier]]

    function below(bound: int): int {
        state = state * 48271 % 2147483647;
        return state % bound;
    }

    function anyOf(items: var): var {
        return items[below(Math.max(1, items.length))];
    }

    function playWell(): void {
        if (game.isOnShow)
            TestHooks.winningPairAt(0).forEach(cell => seat.board.select(cell.y, cell.x));
        else if (FiveSnake.stage === FiveSnake.PlayerTurn && below(3) === 0)
            FiveSnake.place(7, below(15));
    }

    function race(seed: int): void {
        start("duel", "", seed);
        Room.setReady(true);
        TestHooks.pass(3000);
    }

    function review(seed: int): void {
        // A relaxed board would not run out of time.
        Settings.set("relaxed", false);
        start("classic", "", seed);
        for (let made = 0; made < 12; ++made)
            Array.from(TestHooks.removablePairs()).slice(0, 2).forEach(cell => seat.board.select(cell.y, cell.x));
        TestHooks.pass(300000);
        Review.open();
        verify(Actions.isReviewing);
    }

    // Chance alone seldom finds every page in a short run.
    function goElsewhere(turn: int): void {
        while (dialog())
            dialog().reject();
        [App.showHome, App.showEditor, () => App.choose("rush"), App.showGallery, () => App.choose("five-snake"), () => start("five-snake", "", turn), () => race(turn), () => review(turn), () => start("puzzle", "", turn), () => App.choose("classic")][turn % 10]();
    }

    function act(): void {
        const root = scene();
        const kind = below(100);
        if (kind < 25) {
            mouseClick(root, below(root.width), below(root.height), below(8) ? Qt.LeftButton : Qt.RightButton);
        } else if (kind < 35) {
            const control = anyOf(findAll(item => item instanceof T.AbstractButton && item.enabled, null));
            const middle = control.mapToItem(root, control.width / 2, control.height / 2);
            mouseClick(root, middle.x, middle.y);
        } else if (kind < 70) {
            keyClick(anyOf(keys));
        } else if (kind < 73) {
            keyClick(...anyOf(chords));
        } else if (kind < 75) {
            anyOf(App.hasDialog ? [] : Array.from(Actions.all))?.trigger();
        } else if (kind < 79) {
            TestHooks.pass(below(20) ? below(3000) : 200000);
        } else {
            playWell();
        }
    }

    function test_random_input() {
        const pages = new Set();
        const total = Number(TestHooks.variable("MONKEY_INPUTS") || 3000);
        state = Number(TestHooks.variable("MONKEY_SEED") || 1);
        // Quit would end the run. A file dialog leads to files that are not the test's, and Join to other hosts.
        Actions.quit.enabled = false;
        // The gallery opens only once it has a picture.
        App.choose("journey");
        clearBoard();
        for (let input = 0; input < total; ++input) {
            if (input % 290 === 289)
                goElsewhere(Math.floor(input / 290));
            else
                act();
            if (dialog()?.objectName.endsWith("Chooser") || dialog()?.objectName === "JoinDialog")
                dialog().reject();
            pages.add([App.page, game.isOnShow].join());
            if (input % 25 === 0) {
                settle();
                if (game.isOnShow && !game.hidden)
                    compareWithEngine();
            }
        }
        Actions.quit.enabled = true;
        compare(pages.size, 6, "pages visited");
    }

    name: "Monkey"
}
