pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This arrow shows where a tile would slide, with one head for each cell of the way. It sits on the tile's leading edge,
// where it hides no face.
Rectangle {
    id: arrow

    // `from` and `to` are cells, and `pitch` is the size of a cell in pixels.
    required property point from
    required property point to
    required property size pitch
    readonly property int across: to.x - from.x
    readonly property int down: to.y - from.y
    readonly property int heads: Math.max(Math.abs(across), Math.abs(down))
    readonly property int headPitch: Math.round(0.3 * height)

    objectName: "slideArrow"
    x: Math.round((from.x + 0.5 + 0.47 * Math.sign(across)) * pitch.width - width / 2)
    y: Math.round((from.y + 0.46 + 0.47 * Math.sign(down)) * pitch.height - height / 2)
    width: height + (heads - 1) * headPitch
    height: 2 * Math.max(7, Math.round(0.13 * pitch.width))
    radius: height / 2
    rotation: Math.atan2(down, across) * 180 / Math.PI
    color: Theme.gold
    border.color: Theme.ink
    border.width: Math.max(1, Math.round(height / 16))

    Repeater {
        model: 2 * arrow.heads

        Stroke {
            required property int index

            from: Qt.point(0.63 * arrow.height + Math.floor(index / 2) * arrow.headPitch, arrow.height / 2)
            to: Qt.point(from.x - 0.2 * arrow.height, from.y + (index % 2 === 0 ? -0.2 : 0.2) * arrow.height)
            thickness: Math.max(2, 0.12 * arrow.height)
            color: Theme.ink
        }
    }
}
