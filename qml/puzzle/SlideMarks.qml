pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These marks lie over a grid of tiles. They frame and fade a pair, and put an arrow on each tile that would then slide.
Item {
    id: marks

    // `cells` holds the pair, and then the start and the end of each slide.
    property var cells: []
    required property size pitch
    // The selected tile is marked already, and gets no frame.
    property point selectedCell: Qt.point(-1, -1)
    readonly property int slideCount: Math.max(0, cells.length / 2 - 1)

    function cell(index: int): point {
        return cells[index] ?? Qt.point(0, 0);
    }

    Repeater {
        model: Math.min(2, marks.cells.length)

        Rectangle {
            required property int index

            objectName: "pairFrame"
            x: marks.cell(index).x * width
            y: marks.cell(index).y * height
            width: marks.pitch.width
            height: marks.pitch.height
            radius: width / 7
            visible: marks.cell(index).x !== marks.selectedCell.x || marks.cell(index).y !== marks.selectedCell.y
            color: "#70FFF9EA"
            border.color: Theme.gold
            border.width: Math.max(2, Math.round(width / 20))
        }
    }

    Repeater {
        model: marks.slideCount

        SlideArrow {
            required property int index

            from: marks.cell(2 * index + 2)
            to: marks.cell(2 * index + 3)
            pitch: marks.pitch
        }
    }
}
