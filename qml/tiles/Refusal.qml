pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A Refusal shows why a click made no match: a dotted line as far as a line could go, and a cross on what stops it. It
// takes no click, and does not move.
Item {
    id: refusal

    required property Board board
    // `line` and `obstacle` are in cells. The line is empty if the clicked tile is itself the obstacle.
    required property var line
    required property point obstacle
    readonly property int dotSize: 2 * Math.max(4, Math.round(board.tileWidth / 11))
    readonly property point end: board.toPixels([obstacle])[0]
    readonly property var dots: dotsAlong(board.toPixels(line))

    // Each corner gets a dot, so that the turns can be counted. The middle of the first tile's face gets none.
    function dotsAlong(corners: var): var {
        const places = [];
        for (let index = 1; index < corners.length; ++index) {
            const from = corners[index - 1];
            const to = corners[index];
            const count = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / (1.3 * dotSize)));
            for (let dot = 1; dot <= count; ++dot)
                places.push(Qt.point(from.x + (to.x - from.x) * dot / count, from.y + (to.y - from.y) * dot / count));
        }
        return places.filter(place => Math.hypot(place.x - corners[0].x, place.y - corners[0].y) > 0.3 * board.tileWidth);
    }

    // `keptWithin` moves the cross inwards if it would stick out of the board's item, which ends `margin` further out.
    function keptWithin(middle: real, length: real, margin: real): int {
        return Math.round(Math.max(-margin, Math.min(length + margin - cross.width, middle - cross.width / 2)));
    }

    objectName: "refusal"
    visible: displayTimer.running

    Timer {
        id: displayTimer

        interval: 2400
        running: true
    }

    Connections {
        function onRefused(line: var, obstacle: point): void {
            refusal.line = Array.from(line);
            refusal.obstacle = obstacle;
            displayTimer.restart();
        }

        function onMatched(): void {
            displayTimer.stop();
        }

        function onBombed(): void {
            displayTimer.stop();
        }

        function onRearranged(): void {
            displayTimer.stop();
        }

        function onDealt(): void {
            displayTimer.stop();
        }

        target: refusal.board.seat.board
    }

    Connections {
        function onAboutToPick(): void {
            displayTimer.stop();
        }

        target: refusal.board
    }

    Repeater {
        model: refusal.dots

        Rectangle {
            required property point modelData

            x: Math.round(modelData.x - radius)
            y: Math.round(modelData.y - radius)
            width: refusal.dotSize
            height: width
            radius: width / 2
            color: Theme.ivory
            border.color: cross.color
            border.width: Math.max(2, Math.round(width / 5))
        }
    }

    Rectangle {
        id: cross

        objectName: "cross"
        x: refusal.keptWithin(refusal.end.x, refusal.board.grid.width, refusal.board.grid.x)
        y: refusal.keptWithin(refusal.end.y, refusal.board.grid.height, refusal.board.grid.y)
        width: 2 * Math.max(10, Math.round(0.27 * refusal.board.tileWidth))
        height: width
        radius: width / 2
        color: "#B01E12"
        border.color: Theme.ivory
        border.width: Math.max(2, Math.round(width / 16))

        Repeater {
            model: [45, -45]

            Rectangle {
                required property int modelData

                anchors.centerIn: parent
                width: 2 * Math.round(0.3 * cross.width)
                height: 2 * Math.max(1.5, Math.round(0.06 * cross.width))
                radius: height / 2
                rotation: modelData
                color: Theme.ivory
            }
        }
    }
}
