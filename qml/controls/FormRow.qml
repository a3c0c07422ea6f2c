import QtQuick
import Lianliankan

// A FormRow has a label on the left, and a control to its right or, where there is no room, below it.
Item {
    id: row

    property alias label: caption.text
    property alias note: note.text
    default property alias control: slot.data
    readonly property bool isStacked: width - slot.width < 108

    width: parent?.width ?? 0
    implicitHeight: isStacked ? words.height + 4 + slot.height : Math.max(slot.height, words.height)

    Column {
        id: words

        y: row.isStacked ? 0 : Math.round((row.height - height) / 2)
        width: row.isStacked ? row.width : slot.x - 12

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

        x: row.width - width
        y: row.isStacked ? words.height + 4 : Math.round((row.height - height) / 2)
        spacing: 8
    }
}
