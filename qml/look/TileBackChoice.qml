pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This card offers a tile back, and shows it on two of the player's tiles.
LookChoice {
    id: choice

    isChosen: Settings.tileBack === look
    onChosen: Settings.set("tile_back", look)

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom

        Repeater {
            model: 2

            TileImage {
                required property int index

                width: Math.max(0, Math.min(Theme.scaled(46), Math.floor(choice.width / 2) - Theme.scaled(6)))
                face: 4 + index
                back: choice.look
            }
        }
    }
}
