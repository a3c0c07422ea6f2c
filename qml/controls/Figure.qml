import QtQuick
import Lianliankan

// One line of a result: what, and how much.
Item {
    id: figure

    property string label
    property string value
    property bool strong: false

    width: parent?.width ?? 0
    height: 22

    Accessible.role: Accessible.StaticText
    Accessible.name: label + ": " + value

    Label {
        height: parent.height
        text: figure.label
        color: figure.strong ? Theme.text : Theme.muted
        font.bold: figure.strong
    }
    Label {
        anchors.right: parent.right
        height: parent.height
        text: figure.value
        font.bold: true
        font.pixelSize: figure.strong ? 18 : Theme.textSize
    }
}
