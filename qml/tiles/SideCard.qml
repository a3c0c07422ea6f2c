import QtQuick
import Lianliankan

// This card holds a column of Stats beside the board.
Rectangle {
    id: card

    required property real unit
    default property alias figures: column.data
    readonly property int inner: column.width

    width: parent?.width ?? 0
    height: column.height + 2 * column.y
    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    Column {
        id: column

        x: Math.round(10 * card.unit)
        y: x
        width: card.width - 2 * x
        spacing: Math.round(8 * card.unit)
    }
}
