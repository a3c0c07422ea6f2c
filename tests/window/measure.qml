import QtQuick
import Lianliankan
import LianliankanTest

// scripts/measure-frames runs this benchmark of the window. It prints figures, and sets no limit on them.
WindowCase {
    id: bench

    property var frameTimes: []

    function percentile(values: var, share: real): real {
        return values.slice().sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
    }

    // Describes the rate of the frames in `frameTimes`.
    function frameRate(): string {
        const gaps = frameTimes.slice(1).map((time, index) => time - frameTimes[index]);
        return (1000 * gaps.length / gaps.reduce((sum, gap) => sum + gap, 0)).toFixed(1) + " frames a second, 99% within " + percentile(gaps, 0.99) + " ms";
    }

    // Waits in steps of 1 ms, because a long `wait` sleeps 10 ms at a time and would itself hold the frames up.
    function idle(ms: int): void {
        for (const start = Date.now(); Date.now() < start + ms; )
            wait(1);
    }

    // Measures one long combo, in which something always moves: slides, bursts, call-outs and the combo's timer.
    function measure(size: string): void {
        const latencies = [];
        TileStarter.playCode(size + "-in-7-v1");
        App.answer(true);
        wait(800);
        [1, 2, 3].forEach(() => match());
        wait(100);
        frameTimes = [];
        for (let move = 0; move < 30; ++move) {
            const pair = winningPair().map(cell => board().tileIn(cell));
            const frames = frameTimes.length;
            const pressed = Date.now();
            mouseClick(pair[0]);
            while (frameTimes.length === frames)
                wait(1);
            latencies.push(frameTimes[frames] - pressed);
            idle(50);
            mouseClick(pair[1]);
            idle(450);
        }
        console.info(main.width, size, "click to frame: median", percentile(latencies, 0.5), "ms, worst", percentile(latencies, 1), "ms;", frameRate());
    }

    function measureCelebration(occasion: string): void {
        findAll(item => item instanceof TilePage, null)[0].celebrate(occasion);
        wait(Settings.linkMs + 320);
        frameTimes = [];
        while (Actions.isCelebrating)
            wait(1);
        console.info(main.width, occasion + ":", frameRate());
    }

    // Measures a round against five masters. The player leads, and so is the target of their attacks.
    function measureRace(): void {
        start("duel", "", 7);
        while (!Room.isFull)
            Room.addRival();
        findAll(item => item instanceof LobbySeat, null).forEach(card => card.racer.chooseLevel("master"));
        Room.setReady(true);
        wait(3400);
        [1, 2, 3].forEach(() => match());
        frameTimes = [];
        while (game.pairsLeft > 1) {
            match();
            idle(900);
        }
        console.info(main.width, "six boards:", frameRate());
    }

    function test_frames() {
        main.frameSwapped.connect(() => frameTimes.push(Date.now()));
        for (const size of [[1040, 740], [1920, 1080]]) {
            resize(size[0], size[1]);
            measure("16x9");
            measure("30x16");
            TileStarter.playCode("10x8-none-7-v1");
            App.answer(true);
            wait(800);
            ["cleared", "record", "victory"].forEach(occasion => measureCelebration(occasion));
            measureRace();
        }
    }

    function test_memory() {
        for (let move = 0; move <= 10000; ++move) {
            if (game.pairsLeft === 0 || move === 0)
                TileStarter.playCode("16x9-in-" + move + "-v1");
            match();
            wait(0);
            heard = [];
            if (move > 0 && move % 2000 === 0)
                console.info("after", move, "moves:", (TestHooks.residentKib() / 1024).toFixed(1), "MiB resident");
        }
    }

    name: "Measure"
}
