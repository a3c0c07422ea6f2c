import QtQuick
import Lianliankan

// A ReviewMark frames one tile, and has a badge. A tile can have several marks, so each kind has a corner of its own.
Item {
    id: mark

    required property Board board
    // `modelData` is the tile's cell.
    required property point modelData
    // `kind` is "played", "better", "partner" or "stuck".
    required property string kind
    property bool hasFrame: true
    // An inner frame leaves room for another around it.
    property bool isInner: false
    readonly property int weight: Math.max(2, Math.round(width / 14))

    objectName: "mark:" + kind
    x: modelData.x * width
    y: modelData.y * height
    width: board.pitch.width
    height: board.pitch.height

    Rectangle {
        anchors.fill: parent
        anchors.margins: mark.isInner ? mark.weight - 1 : -1
        visible: mark.hasFrame
        radius: mark.width / (mark.kind === "played" ? 20 : mark.isInner ? 8 : 5)
        color: "transparent"
        border.color: mark.kind === "played" ? Theme.red : mark.kind === "better" ? "#16A04A" : mark.kind === "partner" ? "#2F86E8" : "#A95CE0"
        border.width: mark.weight
    }
    Sprite {
        x: mark.kind === "played" || mark.kind === "stuck" ? -2 : mark.width - width + 2
        y: mark.kind === "played" || mark.kind === "partner" ? -2 : mark.height - height + 2
        width: Math.max(8, Math.round(Math.min(0.44 * mark.width, 10 + 0.2 * mark.width)))
        picture: "review-" + mark.kind
    }
}
