import QtQuick
import Lianliankan

// A small sign on a card.
Rectangle {
    id: tag

    required property real unit
    property string glyph
    property string text
    property int widest: 200

    width: Math.max(height, row.width + (text ? 10 : 0))
    height: Math.round(20 * unit)
    radius: height / 2

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 3

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: name !== ""
            size: tag.height - 4
            name: tag.glyph
            color: Theme.ink
        }
        Label {
            width: Math.min(implicitWidth, tag.widest - 10 - (tag.glyph ? tag.height : 0))
            height: tag.height
            visible: text !== ""
            text: tag.text
            color: Theme.ink
            font.pixelSize: Math.round(12 * tag.unit)
            font.bold: true
        }
    }
}
