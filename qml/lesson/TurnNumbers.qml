pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These numbers count the turns of a match's line, for as long as the board shows that line.
Item {
    id: numbers

    required property Board board

    x: board.grid.x
    y: board.grid.y

    Repeater {
        model: numbers.board.shownLine.slice(1, -1)

        Rectangle {
            id: turn

            required property int index
            required property point modelData

            objectName: "turnNumber"
            x: modelData.x - radius
            y: modelData.y - radius
            width: 2 * Math.round(Math.max(0.7 * Theme.smallSize, 0.17 * numbers.board.tileWidth))
            height: width
            radius: width / 2
            color: Theme.ivory
            border.color: Theme.red
            border.width: Math.max(2, Math.round(width / 12))

            Label {
                anchors.centerIn: parent
                text: turn.index + 1
                color: Theme.ink
                font.bold: true
                font.pixelSize: Math.max(Theme.smallSize, Math.round(0.6 * turn.width))
            }
        }
    }
}
