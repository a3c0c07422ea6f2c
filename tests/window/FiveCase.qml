import QtQuick
import Lianliankan
import LianliankanTest

// The tests of Five & Snake derive from this case, which has the helpers that play that game.
WindowCase {
    // Each direction has its arrow key, its letter key, and its step in x and in y.
    readonly property var steps: [[Qt.Key_Right, Qt.Key_D, 1, 0], [Qt.Key_Down, Qt.Key_S, 0, 1], [Qt.Key_Left, Qt.Key_A, -1, 0], [Qt.Key_Up, Qt.Key_W, 0, -1]]

    function count(holding: int): int {
        return Array.from(FiveSnake.stones).filter(stone => stone === holding).length;
    }

    function clickPoint(cell: point): void {
        const ground = named("ground");
        mouseClick(ground, (cell.x + 0.5) * ground.pitch, (cell.y + 0.5) * ground.pitch);
    }

    function awaitAnswer(): void {
        until(() => {
                if (FiveSnake.stage === FiveSnake.OpponentTurn)
                    TestHooks.pass(400);
                return FiveSnake.stage !== FiveSnake.OpponentTurn;
            }, "white answers");
    }

    function winGomoku(): void {
        while (FiveSnake.stage === FiveSnake.PlayerTurn) {
            clickPoint(TestHooks.strongStone());
            awaitAnswer();
        }
        compare(FiveSnake.stage, FiveSnake.GomokuWon);
    }

    // Passes time until the stage is reached, and starts the snake if it waits for a key.
    function skipTo(stage: int): void {
        for (let ticks = 0; FiveSnake.stage !== stage && ticks < 40; ++ticks) {
            if (FiveSnake.stage === FiveSnake.Ready)
                keyClick(steps.find(step => step[2] === Snake.heading.x && step[3] === Snake.heading.y)[0]);
            else
                TestHooks.pass(1000);
        }
        compare(FiveSnake.stage, stage);
    }

    // Returns the first step of a shortest path to the red food.
    function stepToFood(): var {
        const size = FiveSnake.size;
        const taken = new Set(Snake.cells.map(cell => cell.y * size + cell.x));
        const queue = [[Snake.cells[0].x, Snake.cells[0].y, null]];
        for (let next = 0; next < queue.length; ++next) {
            const x = queue[next][0];
            const y = queue[next][1];
            const first = queue[next][2];
            if (x === Snake.food.x && y === Snake.food.y)
                return first;
            for (const step of steps) {
                const toX = x + step[2];
                const toY = y + step[3];
                const place = toY * size + toX;
                if (Math.min(toX, toY) >= 0 && Math.max(toX, toY) < size && !taken.has(place) && FiveSnake.stones[place] !== FiveSnake.White) {
                    taken.add(place);
                    queue.push([toX, toY, first ?? step]);
                }
            }
        }
        return null;
    }

    function eat(useLetters: bool): void {
        const food = String(Snake.food);
        while (FiveSnake.stage === FiveSnake.Running && String(Snake.food) === food) {
            keyClick(stepToFood()[useLetters ? 1 : 0]);
            TestHooks.pass(1000);
        }
    }

    function crash(): void {
        for (let ticks = 0; !FiveSnake.isOver && ticks < 40; ++ticks)
            TestHooks.pass(1000);
        verify(FiveSnake.isOver);
    }

    // Starts a game at the slowest speed, so that real time seldom moves the snake between the test's own steps.
    function begin(variant: string): void {
        Settings.set("variant", variant);
        Settings.set("snake_speed", 1);
        start("five-snake", "", 5);
    }
}
