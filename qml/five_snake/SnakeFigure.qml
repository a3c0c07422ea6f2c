pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// SnakeFigure draws a snake. As `glide` goes from 0 to 1, its head and tail move in from the cells that they have left.
Item {
    id: snake

    required property int pitch
    // `cells` lists the snake's cells, head first.
    required property var cells
    required property point heading
    // `lastTail` is the cell that the tail was on before the last step.
    property point lastTail
    property real glide: 1
    readonly property point head: cells.length > 1 ? between(cells[1], cells[0]) : Qt.point(0, 0)

    function centre(cell: point): point {
        return Qt.point((cell.x + 0.5) * pitch, (cell.y + 0.5) * pitch);
    }

    function between(from: point, to: point): point {
        return centre(Qt.point(from.x + (to.x - from.x) * glide, from.y + (to.y - from.y) * glide));
    }

    // Joint 0 is the head, and the last one is the tip of the tail.
    function joint(index: int): point {
        if (index === 0 || cells.length === 0)
            return head;
        const last = cells[cells.length - 1];
        return index < cells.length ? centre(cells[index]) : between(lastTail, last);
    }

    visible: cells.length > 0

    Repeater {
        model: 2 * snake.cells.length

        Stroke {
            required property int index
            readonly property bool isOutline: index % 2 === 0

            z: isOutline ? 0 : 1
            from: snake.joint(Math.floor(index / 2))
            to: snake.joint(Math.floor(index / 2) + 1)
            thickness: Math.round(0.72 * snake.pitch) - (isOutline ? 0 : 4)
            color: isOutline ? "#14401F" : "#2F9E4A"
        }
    }

    StoneImage {
        z: 2
        cell: Qt.point(snake.head.x / pitch - 0.5, snake.head.y / pitch - 0.5)
        pitch: snake.pitch
        picture: "snake-head"
        rotation: Math.atan2(snake.heading.y, snake.heading.x) * 180 / Math.PI
    }
}
