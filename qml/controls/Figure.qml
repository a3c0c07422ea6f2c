import QtQuick
import Lianliankan

// A Figure is one line with a label on the left and its value on the right.
Item {
    id: figure

    property string label
    property string value
    property bool strong: false
    readonly property bool isStacked: what.implicitWidth + amount.implicitWidth + 12 > width

    width: parent?.width ?? 0
    height: isStacked ? 44 : 22

    Accessible.role: Accessible.StaticText
    Accessible.name: label + ": " + value

    Label {
        id: what

        height: 22
        text: figure.label
        color: figure.strong ? Theme.text : Theme.muted
        font.bold: figure.strong
    }
    Label {
        id: amount

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        height: 22
        text: figure.value
        font.bold: true
        font.pixelSize: figure.strong ? 18 : Theme.textSize
    }
}
