import QtQuick
import Lianliankan

// A label on the left and its control on the right.
Item {
    id: row

    property alias label: caption.text
    property alias note: note.text
    default property alias control: slot.data

    width: parent?.width ?? 0
    implicitHeight: Math.max(slot.height, words.height)

    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        width: slot.x - 12

        Paragraph {
            id: caption

            width: parent.width
        }
        Paragraph {
            id: note

            width: parent.width
            visible: text !== ""
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }

    Row {
        id: slot

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        spacing: 8
    }
}
