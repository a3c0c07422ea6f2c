import QtQuick
import Lianliankan

// A Stat is a value under a small label, such as the score beside a board. If it is given less than its `fullWidth`, its
// texts shrink or wrap, and its height stays the same.
Item {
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
    // `squeeze` takes the width from `fullWidth`, at 0, to `squeezedWidth`, at 1.
    property real squeeze: 0
    readonly property int fullWidth: Math.max(leastWidth, caption.fullWidth, number.fullWidth + suffixWidth)
    readonly property int squeezedWidth: Math.max(number.leastWidth + suffixWidth, (label.includes(" ") ? 0.7 : 1) * caption.leastWidth)
    readonly property int suffixWidth: suffix ? Math.ceil(word.width) + 3 : 0
    readonly property int captionHeight: Math.round(1.3 * caption.size)
    // A caption of two lines takes the blank room above the number.
    readonly property int borrowed: caption.isWrapped ? Math.round(4 * unit) : 0

    implicitWidth: Math.floor(fullWidth - squeeze * (fullWidth - squeezedWidth))
    implicitHeight: captionHeight + Math.round(1.35 * size)

    Accessible.role: Accessible.StaticText
    //: A screen reader says this. %1 is a label such as Score, and %2 its value.
    Accessible.name: qsTr("%1: %2").arg(label).arg((value + " " + suffix).trim())

    FittedLabel {
        id: caption

        y: -Math.round(stat.borrowed / 2)
        width: parent.width
        height: stat.captionHeight + stat.borrowed - y
        leftPadding: 2
        rightPadding: 2
        horizontalAlignment: Text.AlignHCenter
        text: stat.label
        color: Theme.mist
        size: Math.max(Theme.smallSize, Math.round(11 * stat.unit))
    }
    FittedLabel {
        id: number

        x: Math.round((stat.width - width - stat.suffixWidth) / 2)
        y: stat.captionHeight + stat.borrowed
        width: Math.min(fullWidth, stat.width - stat.suffixWidth)
        height: stat.height - y - stat.borrowed
        horizontalAlignment: Text.AlignHCenter
        text: stat.value
        color: stat.color
        size: stat.size
        font.bold: true
    }
    Label {
        id: word

        x: number.x + number.width + 3
        anchors.baseline: number.baseline
        text: stat.suffix
        color: stat.color
        font.pixelSize: Math.max(Theme.smallSize, Math.round(12 * stat.unit))
    }
}
