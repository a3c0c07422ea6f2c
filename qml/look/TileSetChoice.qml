pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This card offers a tile set, and shows three of its tiles.
Choice {
    id: choice

    // `art` is the tile set's part of a tile image's URL. While it is empty, the card shows no tiles.
    required property string art
    // The card shows face 1 and two more, each `faceStep` after the one before.
    property int faceStep: 1

    pictureHeight: Theme.scaled(42)

    Row {
        anchors.centerIn: parent

        Repeater {
            model: choice.art ? 3 : 0

            TileImage {
                required property int index

                width: Math.max(0, Math.min(Theme.scaled(35), Math.floor(choice.width / 3) - Theme.scaled(4)))
                face: 1 + index * choice.faceStep
                art: choice.art
            }
        }
    }
}
