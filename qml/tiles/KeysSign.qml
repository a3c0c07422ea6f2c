import QtQuick
import Lianliankan

// This sign counts the keys that still keep the locks shut. Nothing slides among locks, so it takes the place of the
// sliding's sign.
Item {
    id: sign

    required property Seat seat
    required property PageLayout layout
    //: %1 is the number of tiles with a key that are still on the board.
    readonly property string words: qsTr("Keys left: %1").arg(seat.game.keysLeft)
    readonly property bool hasRoomForWords: width >= 116 * layout.unit

    objectName: "keys"
    implicitHeight: Math.round(32 * layout.unit)

    Accessible.role: Accessible.StaticText
    Accessible.name: words

    Icon {
        id: glyph

        anchors.verticalCenter: parent.verticalCenter
        size: Math.round(26 * sign.layout.unit)
        name: "key"
        color: Theme.gold
    }
    FittedLabel {
        x: glyph.width + Math.round((sign.hasRoomForWords ? 8 : 3) * sign.layout.unit)
        width: parent.width - x
        height: parent.height
        text: sign.hasRoomForWords ? sign.words : sign.seat.game.keysLeft
        color: Theme.ivory
        size: Math.round((sign.hasRoomForWords ? 13 : 17) * sign.layout.unit)
        font.bold: true
    }
}
