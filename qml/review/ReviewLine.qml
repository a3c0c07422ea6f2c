pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This line joins a marked pair. It stops short of the middle of each tile, so that it covers neither face.
Item {
    id: line

    required property Board board
    // `corners` holds the line's corners, in cells.
    required property var corners
    required property color color
    property bool isDotted: false
    // A thin line has no outline, so that many can lie side by side.
    property bool isThin: false
    readonly property int thickness: 2 * Math.max(1, Math.round(board.tileWidth / 18))
    readonly property var points: {
        const all = board.toPixels(corners);
        const last = all.length - 1;
        return all.map((point, index) => index === 0 ? edgeOf(point, all[1]) : index === last ? edgeOf(point, all[last - 1]) : point);
    }
    readonly property var dots: {
        const places = isDotted ? points.slice(0, 1) : [];
        for (let index = 1; isDotted && index < points.length; ++index) {
            const from = points[index - 1];
            const to = points[index];
            const count = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / (2 * thickness + 3)));
            for (let step = 1; step <= count; ++step)
                places.push(Qt.point(from.x + (to.x - from.x) * step / count, from.y + (to.y - from.y) * step / count));
        }
        return places;
    }

    function edgeOf(middle: point, next: point): point {
        return Qt.point(middle.x + Math.round(0.38 * board.pitch.width) * Math.sign(next.x - middle.x), middle.y + Math.round(0.38 * board.pitch.height) * Math.sign(next.y - middle.y));
    }

    LinkLine {
        points: line.isDotted || line.isThin ? [] : line.points
        color: line.color
        thickness: line.thickness
    }

    Repeater {
        model: line.isThin ? Math.max(0, line.points.length - 1) : 0

        Stroke {
            required property int index

            from: line.points[index] ?? Qt.point(0, 0)
            to: line.points[index + 1] ?? from
            thickness: 2
            color: line.color
        }
    }

    Repeater {
        model: line.dots

        Rectangle {
            required property point modelData

            x: Math.round(modelData.x - width / 2)
            y: Math.round(modelData.y - height / 2)
            width: line.thickness + 4
            height: width
            radius: 2
            color: line.color
            border.color: Theme.ivory
        }
    }
}
