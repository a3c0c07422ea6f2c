import QtQuick
import Lianliankan

// Bold words that can be read on tiles and on any background. The screen reader is told by other means.
Label {
    id: shout

    property real size: 20

    color: Theme.cheer
    style: Text.Outline
    styleColor: "#4A1C0C"
    font.pixelSize: Math.max(1, Math.round(size))
    font.bold: true
    horizontalAlignment: Text.AlignHCenter
    elide: Text.ElideNone

    Label {
        x: 1
        y: Math.max(1, Math.round(shout.size / 14))
        z: -1
        text: shout.text
        font: shout.font
        color: shout.styleColor
        style: Text.Outline
        styleColor: color
    }
}
