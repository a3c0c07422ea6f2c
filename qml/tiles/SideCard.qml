import QtQuick
import Lianliankan

// This card holds a column of Stats beside the board. A card that is higher than they need has them in its middle.
Rectangle {
    id: card

    required property real unit
    property bool isCompact: false
    property int leastHeight: 0
    default property alias figures: column.data
    readonly property int inner: column.width

    width: parent?.width ?? 0
    height: Math.max(leastHeight, column.height + 2 * Math.round((isCompact ? 5 : 10) * unit))
    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    Column {
        id: column

        x: Math.round(8 * card.unit)
        y: Math.round((card.height - height) / 2)
        width: card.width - 2 * x
        spacing: Math.round((card.isCompact ? 4 : 8) * card.unit)
    }
}
