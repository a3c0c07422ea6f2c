pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This picture of a puzzle has a pair pointed at, and the tiles above it about to slide down.
Rectangle {
    id: example

    readonly property list<int> faces: [3, 13, 4, 21, 21, 4, 14, 13, 14, 22, 22, 3]
    readonly property int tileWidth: Math.max(0, Math.min(Theme.scaled(56), width / 4.6, height / 4.1))

    radius: Theme.radius
    color: Theme.table

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Preview of the board")

    Grid {
        id: grid

        anchors.centerIn: parent
        columns: 4

        Repeater {
            model: example.faces.length

            TileImage {
                required property int index

                width: example.tileWidth
                face: example.faces[index]
            }
        }
    }

    SlideMarks {
        anchors.fill: grid
        pitch: Qt.size(example.tileWidth, Math.round(1.2 * example.tileWidth))
        cells: [[1, 2], [2, 2], [1, 0], [1, 1], [1, 1], [1, 2], [2, 0], [2, 1], [2, 1], [2, 2]].map(cell => Qt.point(cell[0], cell[1]))
    }
}
