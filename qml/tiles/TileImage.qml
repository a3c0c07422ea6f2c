import QtQuick
import Lianliankan

// A tile's body and face as one picture, in the player's tile set.
Image {
    required property int face
    property string body: "body"
    property string art: Pictures.tileArt
    property size drawnSize: Qt.size(width, height)

    height: Math.round(width * 1.2)
    sourceSize: drawnSize
    source: drawnSize.width > 0 ? "image://art/tile/" + body + "/" + face + "/" + art : ""
}
