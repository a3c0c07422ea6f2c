import QtQuick
import Lianliankan

// This grid lines the seats' cards up within `area`: in a column beside the board, or else in a row above it.
Grid {
    required property RoundLayout layout
    required property rect area
    required property int count
    required property real mostCardHeight
    readonly property int share: ((layout.isWide ? area.height : area.width) + spacing) / Math.max(1, count) - spacing
    readonly property int cardWidth: layout.isWide ? area.width : Math.min(200 * layout.unit, share)
    readonly property int cardHeight: layout.isWide ? Math.min(mostCardHeight, share) : area.height

    x: area.x + (layout.isWide ? 0 : Math.round((area.width - width) / 2))
    y: area.y
    columns: layout.isWide ? 1 : Math.max(1, count)
    spacing: layout.isLow ? 4 : layout.gap
}
