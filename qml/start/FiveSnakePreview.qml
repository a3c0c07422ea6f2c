pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This preview shows five black stones in a line, and the snake on its way round the white ones.
Rectangle {
    id: preview

    readonly property int size: 8
    readonly property int pitch: Math.min(width, height) / (size + 1.4)

    anchors.fill: parent
    radius: Theme.radius
    color: Theme.table

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Preview of the board")

    Ground {
        anchors.centerIn: parent
        pitch: preview.pitch
        size: preview.size

        Repeater {
            model: 5

            StoneImage {
                required property int index

                cell: Qt.point(1 + index, 4 - index)
                pitch: preview.pitch
                picture: "stone-black"
            }
        }
        Repeater {
            model: [Qt.point(2, 2), Qt.point(3, 3), Qt.point(4, 2), Qt.point(0, 5)]

            StoneImage {
                required property point modelData

                cell: modelData
                pitch: preview.pitch
                picture: "stone-white"
            }
        }
        StoneImage {
            cell: Qt.point(6, 2)
            pitch: preview.pitch
            picture: "food"
        }
        SnakeFigure {
            pitch: preview.pitch
            cells: [Qt.point(6, 4), Qt.point(6, 5), Qt.point(4, 5), Qt.point(4, 6), Qt.point(2, 6)]
            heading: Qt.point(0, -1)
        }
    }
}
