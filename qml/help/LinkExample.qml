pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This example is a small board with one link drawn on it.
Column {
    id: example

    // `faces` holds three rows of four. Face 0 is a gap, and the tiles of face 13 are drawn as the selected pair.
    required property list<int> faces
    // Each corner of the link is an array of a column and a row.
    required property var corners
    required property string caption
    readonly property int pitch: 40

    spacing: 6

    Rectangle {
        width: parent.width
        height: 3 * 48 + 36
        radius: 10
        color: Theme.table

        Item {
            x: Math.round(parent.width / 2) - 2 * example.pitch
            y: 22

            Repeater {
                model: 12

                TileImage {
                    required property int index

                    x: index % 4 * width
                    y: Math.floor(index / 4) * height
                    width: example.pitch
                    visible: example.faces[index] > 0
                    face: Math.max(1, example.faces[index])
                    body: face === 13 ? "body-selected" : "body"
                }
            }
            LinkLine {
                thickness: 4
                points: example.corners.map(corner => Qt.point((corner[0] + 0.5) * example.pitch, Math.round((corner[1] + 0.45) * 48)))
            }
        }
    }

    Paragraph {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: example.caption
        font.bold: true
    }
}
