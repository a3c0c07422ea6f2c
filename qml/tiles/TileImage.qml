import QtQuick
import Lianliankan

// A TileImage draws a tile's body and face as one picture, by default in the player's tile set.
Image {
    required property int face
    // `body` names a file in resources/tiles/. A second name after "+" is drawn over the face, as in "body+ice".
    property string body: "body"
    property string art: Pictures.tileArt
    property size drawnSize: Qt.size(width, height)

    height: Math.round(width * 1.2)
    sourceSize: drawnSize
    source: drawnSize.width > 0 ? "image://art/tile/" + body + "/" + face + "/" + art : ""
}
