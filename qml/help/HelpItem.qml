import QtQuick
import QtQuick.Layouts
import Lianliankan

// This entry of the help has a title and a short text. Its child is the picture to their left.
RowLayout {
    id: item

    property string title
    property string text
    default property alias picture: frame.data

    spacing: Theme.scaled(12)

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    // Entries that stand side by side ask for the same width, and so get equal columns.
    Layout.preferredWidth: Theme.scaled(200)

    Item {
        id: frame

        implicitWidth: childrenRect.width
        implicitHeight: childrenRect.height

        Layout.alignment: Qt.AlignTop
    }
    // This is no ColumnLayout, because in Qt 6.4 one that is nested this deep keeps the heights of an earlier width.
    Column {
        spacing: 1

        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: true
        Layout.preferredWidth: 1

        Paragraph {
            width: parent.width
            text: item.title
            font.bold: true
        }
        Paragraph {
            width: parent.width
            text: item.text
            color: Theme.muted
            lineHeight: 1
        }
    }
}
