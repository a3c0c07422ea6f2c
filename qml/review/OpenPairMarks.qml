pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These marks show the pairs that could be taken. The two tiles of a pair have the same number and colour. Where the tiles
// are too small for a number, their line joins them.
Repeater {
    id: marks

    required property Board board
    // `cells` has two cells for each pair.
    required property var cells
    // `lines` has the corners of each pair's line.
    required property var lines
    readonly property var colours: ["#FFD44A", "#7CC8FF", "#FF94C2", "#8FE07A", "#FFA860", "#C9A8FF", "#7FE8DC"]

    model: cells.length

    Item {
        id: mark

        required property int index
        readonly property point cell: marks.cells[index] ?? Qt.point(0, 0)
        readonly property int pair: index >> 1
        readonly property color colour: marks.colours[pair % marks.colours.length]
        // A tile can be in several pairs, whose numbers then take its corners in turn.
        readonly property int corner: marks.cells.slice(0, index).filter(other => other.x === cell.x && other.y === cell.y).length
        readonly property bool hasNumber: width >= 26

        objectName: "mark:open"
        x: cell.x * width
        y: cell.y * height
        width: marks.board.pitch.width
        height: marks.board.pitch.height

        Rectangle {
            anchors.fill: parent
            visible: mark.corner === 0
            radius: mark.width / 7
            color: "transparent"
            border.color: mark.colour
            border.width: Math.max(2, Math.round(mark.width / 14))
        }
        ReviewLine {
            objectName: "openLine"
            x: -mark.x
            y: -mark.y
            board: marks.board
            corners: (mark.hasNumber ? mark.corner > 3 : mark.index % 2 === 1) ? marks.lines[mark.pair] ?? [] : []
            color: mark.colour
            isThin: true
        }
        Rectangle {
            x: mark.corner % 2 === 0 ? 0 : mark.width - width
            y: mark.corner === 0 || mark.corner === 3 ? 0 : mark.height - height
            width: Math.round(Math.min(0.48 * mark.width, 10 + 0.2 * mark.width))
            height: width
            visible: mark.hasNumber && mark.corner <= 3
            radius: width / 2
            color: mark.colour
            border.color: Theme.ink

            Label {
                anchors.centerIn: parent
                text: mark.pair + 1
                color: Theme.ink
                font.pixelSize: Math.max(1, Math.round((mark.pair < 9 ? 0.72 : 0.56) * parent.width))
                font.bold: true
            }
        }
    }
}
