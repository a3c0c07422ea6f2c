import QtQuick
import Lianliankan

// A SignFigure is a value under a small label, on a dark sign. A long value wraps, so that all of it can be read.
Column {
    id: figure

    required property string label
    required property string value
    required property int size
    property color color: Theme.ivory

    Accessible.role: Accessible.StaticText
    //: %1 is a label, such as "Room code", and %2 is its value.
    Accessible.name: qsTr("%1: %2").arg(label).arg(value)

    Label {
        width: figure.width
        text: figure.label
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        color: Theme.mist
        font.pixelSize: Theme.smallSize
    }
    Label {
        width: figure.width
        height: Math.max(Theme.scaled(32), implicitHeight)
        text: figure.value
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        color: figure.color
        font.pixelSize: figure.size
        font.bold: true
    }
}
