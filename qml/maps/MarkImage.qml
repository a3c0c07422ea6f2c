import QtQuick
import Lianliankan

// A MarkImage draws one cell of a map from its letter: "x" is a tile, "i" ice, "o" a stone and "." a gap.
TileImage {
    required property string letter

    face: 0
    body: letter === "o" ? "stone" : letter === "i" ? "body+ice" : "body"
    visible: letter !== "."
}
