import QtQuick
import QtQuick.Templates as T
import QtTest
import Lianliankan
import LianliankanTest

// Gives each test a new player's window, and helpers that drive and read it. Any Qt warning fails the test.
TestCase {
    id: test

    property Main main
    readonly property Seat seat: Seat {
    }
    readonly property TileGame game: seat.game
    property int warningsBefore
    property list<string> heard
    // The longest wait, in milliseconds. Only a failing test waits this long.
    readonly property int patience: Number(TestHooks.variable("PATIENCE_MS") || 30000)

    function init(): void {
        keepClearOfMidnight();
        warningsBefore = TestHooks.warnings();
        TestHooks.restart(true);
        openWindow();
    }

    function cleanup(): void {
        closeWindow();
        TestHooks.usePseudoLocale(false);
        compare(TestHooks.warnings() - warningsBefore, 0, "warnings");
    }

    // The game goes by the real date, and the Daily would change under a test that ran over midnight.
    function keepClearOfMidnight(): void {
        const msLeft = new Date().setHours(24, 0, 0, 0) - Date.now();
        if (msLeft < 60000)
            wait(msLeft + 1000);
    }

    function openWindow(): void {
        heard = [];
        main = mainComponent.createObject(null) as Main;
        activate();
    }

    function activate(): void {
        main.requestActivate();
        until(() => main.active, "the window is active");
        settle();
    }

    function closeWindow(): void {
        while (dialog())
            dialog().reject();
        while (Notices.problemCount > 0)
            Notices.dismissProblem();
        main.close();
        main.destroy();
        until(() => main === null, "the window is gone");
    }

    function restart(): void {
        closeWindow();
        TestHooks.restart(false);
        openWindow();
    }

    function until(condition: var, what: string): void {
        const start = Date.now();
        while (!condition() && Date.now() - start < patience)
            wait(5);
        verify(condition(), what + "; last heard: " + heard[heard.length - 1]);
    }

    // The window's timers run on the clock of its animations, which a busy machine can leave behind the real one.
    function waitForTimers(ms: int): void {
        timer.interval = ms;
        timer.restart();
        until(() => !timer.running, "the timer fires");
    }

    // Lets positioners lay their items out. An inner one may change the one around it.
    function settle(): void {
        wait(0);
        for (let round = 0; round < 8; ++round) {
            if (ItemTree.polish(scene()) === 0)
                break;
        }
    }

    // Returns the window's root item. How far above the content that item lies depends on Qt's version.
    function scene(): Item {
        let item = main.contentItem;
        while (item.parent)
            item = item.parent;
        return item;
    }

    function findAll(wanted: var, root: var): var {
        return Array.from(ItemTree.all(root ?? scene())).filter(item => wanted(item));
    }

    function named(name: string): var {
        return ItemTree.named(scene(), name)[0] ?? null;
    }

    function shows(text: string): bool {
        settle();
        return Array.from(ItemTree.withText(scene(), text)).some(item => item instanceof Text);
    }

    function expect(text: string): void {
        until(() => shows(text), "the window shows \"" + text + "\"");
    }

    function stat(label: string): string {
        const found = findAll(item => item instanceof Stat && item.label === label, null)[0];
        // Hints and shuffles are counted on their buttons.
        return found ? (found.value + " " + found.suffix).trim() : String(named(label.toLowerCase()).count);
    }

    // Returns the topmost button with this text.
    function button(text: string): var {
        settle();
        return Array.from(ItemTree.withText(scene(), text)).filter(item => item instanceof T.AbstractButton && item.text === text).pop() ?? null;
    }

    function reveal(item: Item): void {
        for (let around = item.parent; around; around = around.parent) {
            const top = item.mapToItem(around, 0, 0).y;
            if (top < 0 || top + item.height > around.height)
                (around as Scroller)?.scroll(top);
        }
    }

    function press(text: string): void {
        until(() => button(text)?.enabled, "\"" + text + "\" can be pressed");
        reveal(button(text));
        const target = button(text);
        // A click leaves the pointer where it was. At the next frame, a menu would follow the pointer and close a submenu.
        if (target instanceof T.MenuItem)
            mouseMove(target);
        mouseClick(target);
        settle();
    }

    function tap(item: Item): void {
        // A menu would follow a pointer that happens to lie over it, so the pointer goes to a corner.
        if (item instanceof T.MenuItem)
            mouseMove(scene(), main.width - 1, 1);
        touchEvent(item).press(0, item).commit().release(0, item).commit();
        settle();
    }

    function choose(path: var): void {
        path.forEach(text => press(text));
    }

    function type(text: string): void {
        Array.from(text).forEach(letter => keyClick(letter));
    }

    function dialog(): var {
        const open = named("dialogs").dialogs;
        return open[open.length - 1] ?? null;
    }

    function expectDialog(name: string): void {
        until(() => dialog()?.objectName === name && dialog().visible, name + " opens");
        settle();
    }

    // Answers a file dialog with a fixture's address.
    function pick(chooser: string, fixture: string): void {
        expectBrowser(chooser);
        named("path").text = TestHooks.fixture(fixture);
        press(button("Use This Folder") ? "Use This Folder" : "Open");
        awaitDisk();
    }

    function expectBrowser(chooser: string): void {
        expectDialog(chooser);
        until(() => named("path"), "the game's own file dialog opens");
        awaitDisk();
    }

    function browser(): Browser {
        return findAll(item => item instanceof BrowserList, null)[0]?.browser ?? null;
    }

    function awaitDisk(): void {
        until(() => !browser()?.busy, "the disk answers");
        settle();
    }

    function resize(width: int, height: int): void {
        main.width = width;
        main.height = height;
        until(() => scene().width === width && scene().height === height, "the window has its size");
        settle();
    }

    function hurry(): void {
        if (Actions.isCelebrating)
            keyClick(Qt.Key_Space);
        settle();
    }

    // Waits until a result takes input.
    function expectPanel(title: string): void {
        hurry();
        until(() => named("panel").item?.title === title && (main.activeFocusItem instanceof Button || main.activeFocusItem instanceof NameField), "\"" + title + "\" is ready");
    }

    // Waits until a tile game's result card takes the name for a top ten.
    function expectNameField(): void {
        hurry();
        until(() => main.activeFocusItem instanceof NameField && !dialog(), "the result card asks for a name");
        settle();
    }

    function colourAt(x: real, y: real): color {
        return grabImage(scene()).pixel(x, y);
    }

    function board(): Board {
        return named("board") as Board;
    }

    // Returns the tiles in play, without the stones. A tile under a veil or in fog has a negative face.
    function tiles(): var {
        return Array.from(ItemTree.withTrue(board() ?? scene(), "isInPlay")).filter(tile => tile.face !== 0);
    }

    function selectedTiles(): var {
        return tiles().filter(tile => tile.isSelected);
    }

    function isAtRest(): bool {
        return tiles().every(tile => tile.motion.slide === 1 && tile.motion.fade === 1);
    }

    function clickCell(cell: point): void {
        mouseClick(board().tileIn(cell));
    }

    // Returns the pair that a perfect player would take.
    function winningPair(): var {
        until(() => TestHooks.winningPairAt(0).length === 2, "a winning pair is known");
        return TestHooks.winningPairAt(0);
    }

    function matchCells(pair: var): void {
        const left = game.pairsLeft;
        pair.forEach(cell => clickCell(cell));
        compare(game.pairsLeft, left - 1);
    }

    function match(): void {
        // In a Duel, an attack may land between the choice of a pair and its clicks.
        for (let tries = 0; game.mode === "duel" && tries < 2; ++tries) {
            const pair = winningPair();
            const left = game.pairsLeft;
            const before = TestHooks.board();
            for (const cell of pair) {
                if (board().tileIn(cell))
                    clickCell(cell);
            }
            if (game.pairsLeft === left - 1)
                return;
            verify(TestHooks.board() !== before, "the pair is taken, or an attack has changed the board");
        }
        matchCells(winningPair());
    }

    function clearBoard(): void {
        while (game.pairsLeft > 0)
            match();
        hurry();
    }

    // Tiles that are on their way count at the cell where they will stop. A hidden face is not compared.
    function compareWithEngine(): void {
        const engine = JSON.parse(TestHooks.board());
        const screen = engine.map(row => row.map(() => 0));
        const onScreen = tiles();
        onScreen.forEach(tile => screen[tile.cell.y][tile.cell.x] = tile.face < 0 ? engine[tile.cell.y][tile.cell.x] : Number(String(tile.source).split("/")[5]));
        compare(JSON.stringify(screen), TestHooks.board());
        compare(onScreen.length, 2 * game.pairsLeft);
    }

    function compareAtRest(): void {
        until(isAtRest, "the tiles come to rest");
        compareWithEngine();
        verify(findAll(item => item instanceof Tile, board()).every(tile => tile.isInPlay && tile.opacity === 1 && tile.x === tile.cell.x * tile.width && (tile.isSelected || tile.y === tile.cell.y * tile.height)));
    }

    // Takes pairs at random until `isEnough` holds, or the board is at its end.
    function playCarelessly(seed: int, isEnough: var): void {
        for (let random = seed; !isEnough() && game.phase === TileGame.Playing && !game.deadEnd; ) {
            const cells = TestHooks.removablePairs();
            random = random * 48271 % 2147483647;
            const first = 2 * (random % (cells.length / 2));
            matchCells([cells[first], cells[first + 1]]);
        }
    }

    function start(mode: string, difficulty: string, seed: int): void {
        TestHooks.start(mode, difficulty, seed);
        if (App.modeToGiveUp)
            App.answer(true);
        if (HallOfFame.newPlace > 0)
            HallOfFame.sign("");
        settle();
    }

    when: windowShown

    Timer {
        id: timer
    }

    Component {
        id: mainComponent

        Main {
        }
    }

    Connections {
        function onSpoken(text: string): void {
            test.heard.push(text);
        }

        target: Notices
    }
}
