import QtQuick
import Lianliankan

// A counter in the strip above a board.
Column {
    id: stat

    property string label
    property string value
    property color color: Theme.ivory
    property int leastWidth: 44

    width: Math.max(leastWidth, caption.implicitWidth, number.implicitWidth)

    Accessible.role: Accessible.StaticText
    Accessible.name: label + ": " + value

    Label {
        id: caption

        width: parent.width
        height: 15
        horizontalAlignment: Text.AlignHCenter
        text: stat.label
        color: Theme.mist
        font.pixelSize: 11
    }
    Label {
        id: number

        width: parent.width
        height: 23
        horizontalAlignment: Text.AlignHCenter
        text: stat.value
        color: stat.color
        font.pixelSize: 17
        font.bold: true
    }
}
