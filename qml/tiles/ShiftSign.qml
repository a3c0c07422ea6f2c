import QtQuick
import Lianliankan

// This sign shows which way the tiles slide, with the shift's name where there is room.
Item {
    id: sign

    required property string shift
    property real unit: Theme.scale

    height: Math.round(32 * unit)

    Accessible.role: Accessible.StaticText
    Accessible.name: words.text

    Icon {
        id: glyph

        anchors.verticalCenter: parent.verticalCenter
        size: Math.round(28 * sign.unit)
        name: "shift-" + (sign.shift || "none")
        color: Theme.ivory
    }
    Label {
        id: words

        x: glyph.width + Math.round(6 * sign.unit)
        width: parent.width - x
        height: parent.height
        // A name that needs more than two lines is left to the icon.
        visible: width >= 70 * sign.unit && lineCount <= 2
        text: Names.shift(sign.shift)
        color: Theme.ivory
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        lineHeightMode: Text.FixedHeight
        lineHeight: Math.round(15 * sign.unit)
        font.pixelSize: Math.round(12 * sign.unit)
    }
}
