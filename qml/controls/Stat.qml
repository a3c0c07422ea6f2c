import QtQuick
import Lianliankan

// A Stat is a value under a small label, such as the score beside a board.
Column {
    id: stat

    property string label
    property string value
    // The suffix is kept apart from the number, because a word in another font would shift the number's baseline.
    property string suffix
    property color color: Theme.ivory
    property int leastWidth: Theme.scaled(44)
    // `unit` is the factor by which the text is scaled, and includes the text size.
    property real unit: Theme.scale
    property int size: 17 * unit

    width: Math.max(leastWidth, caption.implicitWidth, figure.width)

    Accessible.role: Accessible.StaticText
    Accessible.name: label + ": " + (value + " " + suffix).trim()

    Label {
        id: caption

        width: parent.width
        height: Math.round(1.3 * font.pixelSize)
        horizontalAlignment: Text.AlignHCenter
        text: stat.label
        color: Theme.mist
        font.pixelSize: Math.max(Theme.smallSize, Math.round(11 * stat.unit))
    }
    Item {
        id: figure

        x: Math.round((stat.width - width) / 2)
        width: number.width + (stat.suffix ? word.width + 3 : 0)
        height: number.height

        Label {
            id: number

            height: Math.round(1.35 * stat.size)
            text: stat.value
            color: stat.color
            font.pixelSize: stat.size
            font.bold: true
        }
        Label {
            id: word

            x: number.width + 3
            anchors.baseline: number.baseline
            text: stat.suffix
            color: stat.color
            font.pixelSize: Math.max(Theme.smallSize, Math.round(12 * stat.unit))
        }
    }
}
