import QtQuick
import Lianliankan

// A Pill is a short message with an icon, shown over a page. Clicks pass through it.
Rectangle {
    id: pill

    property string text
    property string glyph
    property int widest: Theme.scaled(600)

    width: label.x + label.width + Theme.scaled(14)
    height: Math.max(Theme.scaled(26), label.height + 8)
    radius: Theme.scaled(13)
    color: Theme.glass
    border.color: Theme.glassEdge

    TextMetrics {
        id: unwrapped

        text: pill.text
        font: label.font
    }
    Icon {
        x: Theme.scaled(10)
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.scaled(16)
        name: pill.glyph
        color: Theme.gold
    }
    Paragraph {
        id: label

        x: Theme.scaled(32)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(Math.ceil(unwrapped.advanceWidth) + 1, pill.widest - Theme.scaled(46))
        text: pill.text
        color: Theme.ivory
        lineHeight: 1
        font.pixelSize: Theme.textSize
    }
}
