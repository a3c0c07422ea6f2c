import QtQuick
import Lianliankan

// A TileImage draws a tile's body and face as one picture, by default in the player's tile set.
Image {
    required property int face
    // `body` names a file in resources/tiles/. Each further name after a "+" is drawn over the face, as in "body+ice".
    property string body: "body"
    property string art: Pictures.tileArt
    property string back: Settings.tileBack
    property size drawnSize: Qt.size(width, height)
    // Only the plain body takes the player's back, because the colour of a marked body's back is a part of its mark.
    readonly property string layers: back !== "plain" && (body + "+").startsWith("body+") ? "body+back-" + back + body.slice("body".length) : body

    height: Math.round(width * 1.2)
    sourceSize: drawnSize
    source: drawnSize.width > 0 ? "image://art/tile/" + layers + "/" + face + "/" + art : ""
}
