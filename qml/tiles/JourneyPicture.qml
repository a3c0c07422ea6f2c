import QtQuick
import Lianliankan

// The picture of a Journey level shows through the gaps in the board, and fills the page once it is earned.
Item {
    id: picture

    required property Seat seat
    required property PageLayout layout
    required property Board board
    required property bool isEarned
    readonly property string art: seat.game.level > 0 ? "scenes/" + seat.game.level + ".svg" : ""

    Cover {
        objectName: "scene"
        x: picture.board.x + picture.board.grid.x + 2
        y: picture.board.y + picture.board.grid.y + 2
        width: picture.board.grid.width - 4
        height: picture.board.grid.height - 6
        art: picture.art
        visible: !picture.seat.game.hidden

        // The picture starts dark and brightens as the tiles go, because bright specks between tiles would blur their
        // edges.
        Rectangle {
            anchors.fill: parent
            color: Theme.glass
            opacity: Math.pow(2 * picture.seat.game.pairsLeft / (picture.board.columns * picture.board.rows), 2)
        }
    }

    Cover {
        objectName: "prize"
        width: picture.layout.width
        height: picture.layout.height
        art: picture.isEarned ? picture.art : ""
        opacity: picture.isEarned && ready ? 1 : 0

        Behavior on opacity  {
            NumberAnimation {
                duration: 500 * Theme.motion
            }
        }
    }
}
