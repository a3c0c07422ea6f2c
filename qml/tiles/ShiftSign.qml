import QtQuick
import Lianliankan

// This sign shows which way the tiles slide, with the shift's name where there is room.
Item {
    id: sign

    required property string shift
    property real unit: 1

    height: Math.round(32 * unit)

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Shift: %1").arg(words.text)

    Icon {
        size: sign.height
        name: "shift-" + (sign.shift || "none")
        color: Theme.ivory
    }
    Label {
        id: words

        x: sign.height + 7
        width: parent.width - x
        height: parent.height
        visible: width >= 84 * sign.unit
        text: Names.shift(sign.shift)
        color: Theme.ivory
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        minimumPixelSize: 9
        font.pixelSize: Math.round(Theme.smallSize * sign.unit)
    }
}
