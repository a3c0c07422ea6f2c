import QtQuick
import Lianliankan

// A Shout is bold, outlined text that can be read on tiles and on any background. A screen reader does not see it.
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

    // This copy of the text is its shadow.
    Label {
        x: 1
        y: Math.max(1, Math.round(shout.size / 14))
        z: -1
        padding: shout.padding
        text: shout.text
        font: shout.font
        color: shout.styleColor
        style: Text.Outline
        styleColor: color
    }
}
