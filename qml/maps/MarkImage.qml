import QtQuick
import Lianliankan

// One cell of a map, by its letter.
TileImage {
    required property string letter

    face: 0
    body: letter === "o" ? "stone" : letter === "i" ? "body+ice" : "body"
    visible: letter !== "."
}
