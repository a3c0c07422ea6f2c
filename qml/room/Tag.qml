import QtQuick
import Lianliankan

// A Tag is a small sign on a card.
Rectangle {
    id: tag

    required property real unit
    property string glyph
    property string text
    readonly property int margin: text ? Math.round(5 * unit) : 2
    readonly property int iconRoom: glyph ? icon.size + (text ? 3 : 0) : 0

    implicitWidth: Math.max(implicitHeight, iconRoom + label.fullWidth + 2 * margin)
    implicitHeight: Math.round(18 * unit)
    radius: height / 2

    Icon {
        id: icon

        x: tag.margin
        anchors.verticalCenter: parent.verticalCenter
        visible: name !== ""
        size: tag.implicitHeight - 4
        name: tag.glyph
        color: Theme.ink
    }
    FittedLabel {
        id: label

        x: tag.margin + tag.iconRoom
        width: tag.width - x - tag.margin
        height: tag.height
        visible: text !== ""
        text: tag.text
        color: Theme.ink
        size: Math.max(Theme.smallSize, Math.round(12 * tag.unit))
        font.bold: true
    }
}
