import QtQuick
import Lianliankan

// This square picture stands for a twist, under the name that TileGame.newTwists gives it.
Item {
    id: square

    required property string twist
    // `shift` is the way in which the tiles slide, for the twist "sliding".
    property string shift: "down"
    property int size: Theme.scaled(44)
    property color color: Theme.accent
    readonly property bool isMode: ["rush", "duel", "together"].includes(twist)
    readonly property bool isTile: twist === "stones" || twist === "ice"

    implicitWidth: size
    implicitHeight: size

    Sprite {
        width: square.size
        visible: square.isMode
        picture: square.isMode ? "mode-" + square.twist : "mode-rush"
    }
    TileImage {
        anchors.centerIn: parent
        width: Math.floor(square.size / 1.2)
        visible: square.isTile
        face: square.twist === "ice" ? 13 : 0
        body: square.twist === "ice" ? "body+ice" : "stone"
    }
    Icon {
        anchors.centerIn: parent
        size: Math.round(0.84 * square.size)
        color: square.color
        name: {
            if (square.isMode || square.isTile)
                return "";
            return square.twist === "sliding" ? "shift-" + (square.shift || "none") : Actions.named(square.twist)?.glyph ?? "";
        }
    }
}
