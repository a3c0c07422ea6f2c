pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A board's shape in miniature.
Rectangle {
    id: preview

    // Rows of "x" and ".".
    property list<string> outline
    readonly property int columns: outline[0]?.length ?? 1
    readonly property string cells: outline.join("")
    readonly property int pitch: Math.min(22, (width - 20) / columns, (height - 20) / Math.max(1, 1.2 * outline.length))

    radius: 10
    color: Theme.table

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Preview of the board")

    Grid {
        anchors.centerIn: parent
        columns: preview.columns
        spacing: 1

        Repeater {
            model: preview.cells.length

            Rectangle {
                required property int index

                width: preview.pitch - 1
                height: Math.floor(1.2 * preview.pitch) - 1
                radius: width / 5
                color: preview.cells[index] === "x" ? Theme.ivory : "transparent"
            }
        }
    }
}
