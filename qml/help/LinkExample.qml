pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This example is a small board with one line drawn on it.
ColumnLayout {
    id: example

    // `faces` holds rows of four. Face 0 is a gap, and the tiles of face 13 are drawn as the selected pair.
    required property list<int> faces
    // Each corner of the line is an array of a column and a row.
    required property var corners
    property string caption
    // `pitch` is the width of a cell in pixels.
    property int pitch: Math.min(56, Theme.scaled(40))
    readonly property int rowHeight: Math.round(1.2 * pitch)

    spacing: 6

    Layout.fillWidth: true
    Layout.preferredWidth: 4 * pitch

    Rectangle {
        implicitHeight: field.y + field.height + Math.round(0.3 * example.pitch)
        radius: 10
        color: Theme.table

        Layout.fillWidth: true

        Item {
            id: field

            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.round(0.5 * example.pitch)
            width: 4 * example.pitch
            height: example.faces.length / 4 * example.rowHeight

            Repeater {
                model: example.faces.length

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
                thickness: 2 * Math.round(example.pitch / 20)
                points: example.corners.map(corner => Qt.point(Math.round((corner[0] + 0.5) * example.pitch), Math.round((corner[1] + 0.45) * example.rowHeight)))
            }
        }
    }

    Paragraph {
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: example.caption
        font.bold: true

        Layout.fillWidth: true
    }
}
