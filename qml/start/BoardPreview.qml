pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This preview fills a shape or a size with the player's tiles. They are only an example, and give no board away.
Rectangle {
    id: preview

    required property string layout
    // Each of the `rows` has the letters of a map file. A letter that `kinds` lacks is an empty cell.
    readonly property list<string> rows: Maps.outline(layout).split("-")
    readonly property var kinds: ({
            "x": BoardModel.Ordinary,
            "o": BoardModel.Stone,
            "i": BoardModel.Ice,
            "k": BoardModel.Key,
            "l": BoardModel.Lock,
            "v": BoardModel.Veil
        })
    readonly property int columns: String(rows[0]).length
    readonly property int margin: Math.round(Math.min(width, height) / 16)
    readonly property int tileWidth: Math.max(0, Math.min(Theme.scaled(44), (width - 2 * margin) / Math.max(1, columns), (height - 2 * margin) / (1.2 * rows.length)))
    readonly property int tileHeight: Math.floor(1.2 * tileWidth)
    // The preview uses few faces, because each has to be drawn before the card can open.
    readonly property int faceCount: 12

    anchors.fill: parent
    radius: Theme.radius
    color: Theme.table

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Preview of the board")

    Item {
        anchors.centerIn: parent
        visible: Maps.problem(preview.layout) === ""
        width: preview.columns * preview.tileWidth
        height: preview.rows.length * preview.tileHeight

        Repeater {
            model: preview.columns * preview.rows.length

            PieceImage {
                required property int index
                readonly property int row: index / Math.max(1, preview.columns)
                readonly property int column: index - row * preview.columns
                readonly property string letter: String(preview.rows[row] ?? "").charAt(column)

                x: column * width
                y: row * height
                width: preview.tileWidth
                height: preview.tileHeight
                visible: letter in preview.kinds
                kind: preview.kinds[letter] ?? BoardModel.Ordinary
                isToRescue: false
                // Squaring the index scatters the faces, which would otherwise lie in stripes.
                face: kind === BoardModel.Stone ? 0 : kind === BoardModel.Veil ? -1 : 1 + (index + 17) * (index + 17) * 31 % 1009 % preview.faceCount
            }
        }
    }
}
