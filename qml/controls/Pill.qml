import QtQuick
import Lianliankan

// A Pill is a short message with an icon, shown over a page. Clicks pass through it.
Rectangle {
    id: pill

    property string text
    property string glyph
    property int widest: 600

    width: label.x + label.width + 14
    height: Math.max(26, label.height + 8)
    radius: 13
    color: Theme.glass
    border.color: Theme.glassEdge

    TextMetrics {
        id: unwrapped

        text: pill.text
        font: label.font
    }
    Icon {
        x: 10
        anchors.verticalCenter: parent.verticalCenter
        size: 16
        name: pill.glyph
        color: Theme.gold
    }
    Paragraph {
        id: label

        x: 32
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(Math.ceil(unwrapped.advanceWidth) + 1, pill.widest - 46)
        text: pill.text
        color: Theme.ivory
        lineHeight: 1
        font.pixelSize: 13
    }
}
