import QtQuick
import Lianliankan

// The window's benchmark, for scripts/measure-frames. It prints figures and judges nothing but the moves.
WindowCase {
    id: bench

    property var frameTimes: []

    function percentile(values: var, share: real): real {
        return values.slice().sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
    }

    function measure(size: string): void {
        const latencies = [];
        let frames = 0;
        let slidingMs = 0;
        TileStarter.playCode(size + "-in-7-v1");
        App.answer(true);
        wait(500);
        for (let move = 0; move < 30; ++move) {
            const pair = winningPair().map(cell => board().tileIn(cell));
            const first = pair[0];
            const second = pair[1];
            frameTimes = [];
            const pressed = Date.now();
            mouseClick(first);
            until(() => frameTimes.length > 0, "a frame is drawn");
            latencies.push(frameTimes[0][0] - pressed);
            wait(50);
            mouseClick(second);
            wait(450);
            const sliding = frameTimes.filter(frame => frame[1] > 0 && frame[1] < 1).map(frame => frame[0]);
            frames += sliding.length - 1;
            slidingMs += sliding[sliding.length - 1] - sliding[0];
        }
        console.info(size, "click to frame: median", percentile(latencies, 0.5), "ms, worst", percentile(latencies, 1), "ms; slides:", (1000 * frames / slidingMs).toFixed(1), "frames a second");
    }

    function test_frames() {
        main.frameSwapped.connect(() => frameTimes.push([Date.now(), (named("field")?.children[0] as Tile)?.motion.slide]));
        measure("16x9");
        measure("30x16");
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
