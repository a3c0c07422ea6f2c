import QtQuick
import Lianliankan

// This Stat shows how many pairs can be taken now, for a player who has asked to see that.
Stat {
    required property TileGame game

    visible: game.openPairs >= 0
    //: A label for the number of pairs that can be joined now.
    label: qsTr("Open pairs")
    value: String(game.openPairs)
}
