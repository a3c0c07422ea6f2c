import QtQuick
import Lianliankan

// A LooseCover draws one of a tile's covers without the tile. It moves, turns and grows around its `pivot`.
Item {
    id: cover

    required property point cell
    required property size pitch
    required property string name
    // `pivot` and `offset` are in cells, from the cell's top left corner and from the cover's place on its tile.
    property point pivot: Qt.point(0.5, 0.5)
    property point offset: Qt.point(0, 0)
    property real heightShare: 1

    x: (cell.x + pivot.x + offset.x) * pitch.width
    y: (cell.y + pivot.y + offset.y) * pitch.height

    TileImage {
        x: -cover.pivot.x * width
        y: -cover.pivot.y * height
        width: cover.pitch.width
        height: cover.heightShare * cover.pitch.height
        drawnSize: cover.pitch
        face: 0
        body: cover.name
    }
}
