pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The card of a tile set, with three of its tiles.
Choice {
    id: choice

    // The tile set's part of a tile image's URL. While it is empty, the card shows no tiles.
    required property string art
    // The card shows face 1, and the two that follow at this distance.
    property int faceStep: 1

    pictureHeight: 42

    Row {
        anchors.centerIn: parent

        Repeater {
            model: choice.art ? 3 : 0

            TileImage {
                required property int index

                width: Math.min(35, Math.floor(choice.width / 3) - 4)
                face: 1 + index * choice.faceStep
                art: choice.art
            }
        }
    }
}
