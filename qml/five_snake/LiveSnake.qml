import QtQuick
import Lianliankan

// This snake follows the game's, and glides through each step in the time that the step takes.
SnakeFigure {
    id: snake

    function follow(): void {
        const now = Array.from(Snake.cells, cell => Qt.point(cell.x, cell.y));
        const isSame = (a, b) => a !== undefined && b !== undefined && a.x === b.x && a.y === b.y;
        if (isSame(now[0], cells[0]))
            return;
        const hasStepped = isSame(now[1], cells[0]);
        gliding.stop();
        lastTail = (hasStepped ? cells[cells.length - 1] : now[now.length - 1]) ?? Qt.point(0, 0);
        cells = now;
        glide = hasStepped ? 0 : 1;
        if (hasStepped)
            gliding.start();
    }

    cells: []
    heading: Snake.heading
    Component.onCompleted: follow()

    Connections {
        function onChanged(): void {
            snake.follow();
        }

        target: Snake
    }

    NumberAnimation {
        id: gliding

        target: snake
        property: "glide"
        to: 1
        duration: Snake.stepMs * Theme.motion
    }
}
