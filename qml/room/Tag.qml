import QtQuick
import QtQuick.Layouts
import Lianliankan

// A small sign on a card.
Rectangle {
    id: tag

    required property real unit
    property string glyph
    property string text

    implicitWidth: Math.max(implicitHeight, parts.implicitWidth + 2 * parts.anchors.leftMargin)
    implicitHeight: Math.round(18 * unit)
    radius: height / 2

    RowLayout {
        id: parts

        anchors.fill: parent
        anchors.leftMargin: tag.text ? Math.round(5 * tag.unit) : 2
        anchors.rightMargin: anchors.leftMargin
        spacing: 3

        Icon {
            visible: name !== ""
            size: tag.implicitHeight - 4
            name: tag.glyph
            color: Theme.ink
        }
        Label {
            visible: text !== ""
            text: tag.text
            color: Theme.ink
            font.pixelSize: Math.max(Theme.smallSize, Math.round(12 * tag.unit))
            font.bold: true

            Layout.fillWidth: true
            Layout.preferredWidth: Math.ceil(implicitWidth)
            Layout.preferredHeight: tag.implicitHeight
        }
    }
}
