import QtQuick
import QtQuick.Layouts
import Lianliankan

// A Figure is one line with a label on the left and its value on the right. A long label wraps.
RowLayout {
    id: figure

    property string label
    property string value
    property bool strong: false

    spacing: Theme.scaled(12)

    Layout.fillHeight: false
    Accessible.role: Accessible.StaticText
    Accessible.name: label + ": " + value

    Label {
        text: figure.label
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        color: figure.strong ? Theme.text : Theme.muted
        font.bold: figure.strong

        Layout.fillWidth: true
        Layout.minimumHeight: Theme.scaled(22)
    }
    Label {
        text: figure.value
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        horizontalAlignment: Text.AlignRight
        font.bold: true
        font.pixelSize: figure.strong ? Theme.scaled(18) : Theme.textSize

        Layout.maximumWidth: Theme.scaled(220)
    }
}
