import QtQuick
import QtQuick.Layouts
import Lianliankan

// A Figure is one line with a label on the left and its value on the right. A long label wraps. The root is no layout,
// because Qt 6.4 may leave wrapped text at its old height in a layout that is the child of another.
Item {
    id: figure

    property string label
    property string value
    property bool strong: false

    implicitWidth: parts.implicitWidth
    implicitHeight: Math.max(Theme.scaled(22), parts.implicitHeight)

    Layout.fillWidth: true
    Accessible.role: Accessible.StaticText
    //: A screen reader says this. %1 is a label such as Score, and %2 its value.
    Accessible.name: qsTr("%1: %2").arg(label).arg(value)

    RowLayout {
        id: parts

        anchors.verticalCenter: parent.verticalCenter
        width: figure.width
        spacing: Theme.scaled(12)

        Label {
            text: figure.label
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            color: figure.strong ? Theme.text : Theme.muted
            font.bold: figure.strong

            Layout.fillWidth: true
        }
        Label {
            text: figure.value
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            horizontalAlignment: Text.AlignRight
            font.bold: true
            font.pixelSize: figure.strong ? Theme.scaled(18) : Theme.textSize

            Layout.maximumWidth: Math.max(Theme.scaled(220), 0.6 * figure.width)
        }
    }
}
