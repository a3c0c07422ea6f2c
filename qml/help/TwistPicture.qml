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
    // A twist has a picture of its own, or is shown on a tile, or else has an icon.
    readonly property string picture: ["rush", "duel", "together"].includes(twist) ? "mode-" + twist : ["locks", "rescue", "chain"].includes(twist) ? "twist-" + twist : ""
    readonly property var letters: {
        "stones": "o",
        "ice": "i",
        "veils": "v"
    }
    readonly property string letter: letters[twist] ?? "."

    implicitWidth: size
    implicitHeight: size

    Sprite {
        width: square.size
        visible: square.picture !== ""
        picture: square.picture || "mode-rush"
    }
    MarkImage {
        anchors.centerIn: parent
        width: Math.floor(square.size / 1.2)
        letter: square.letter
        face: square.twist === "ice" ? 13 : 0
    }
    Icon {
        anchors.centerIn: parent
        size: Math.round(0.84 * square.size)
        color: square.color
        name: {
            if (square.picture || square.letter !== ".")
                return "";
            return square.twist === "sliding" ? "shift-" + (square.shift || "none") : Actions.named(square.twist)?.glyph ?? "";
        }
    }
}
