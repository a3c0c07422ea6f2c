import QtQuick
import Lianliankan

// A Pill is a short message with an icon, shown over a page. Clicks pass through it.
Rectangle {
    id: pill

    property string text
    property string glyph
    property int widest: Theme.scaled(600)
    // A narrow pill leaves its icon out, so that long words still fit on a line.
    readonly property bool showsIcon: widest >= Theme.scaled(170)
    readonly property int endPadding: Theme.scaled(showsIcon ? 14 : 9)

    width: label.x + label.width + endPadding
    height: Math.max(Theme.scaled(26), label.height + Theme.scaled(8))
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
        visible: pill.showsIcon
        size: Theme.scaled(16)
        name: pill.glyph
        color: Theme.gold
    }
    Paragraph {
        id: label

        x: pill.showsIcon ? Theme.scaled(32) : pill.endPadding
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(Math.ceil(unwrapped.advanceWidth) + 1, pill.widest - x - pill.endPadding)
        text: pill.text
        color: Theme.ivory
        lineHeight: 1
        font.pixelSize: Theme.textSize
    }
}
