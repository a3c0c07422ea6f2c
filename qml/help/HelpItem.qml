import QtQuick
import Lianliankan

// This entry of the help has a title and a short text. Its child is the picture to their left.
Item {
    id: item

    property string title
    property string text
    property int indent: 46

    implicitHeight: Math.max(indent - 10, words.height)

    Column {
        id: words

        x: item.indent
        width: parent.width - x
        spacing: 1

        Paragraph {
            text: item.title
            font.bold: true
        }
        Paragraph {
            width: parent.width
            text: item.text
            color: Theme.muted
            font.pixelSize: 13
            lineHeight: 1
        }
    }
}
