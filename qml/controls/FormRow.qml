import QtQuick
import QtQuick.Layouts
import Lianliankan

// A FormRow has a label on the left, and a control to its right or, where there is no room, below it.
Item {
    id: row

    property alias label: caption.text
    property alias note: note.text
    default property alias control: slot.data
    readonly property bool isStacked: width - slot.implicitWidth < Theme.scaled(108)

    implicitWidth: Theme.scaled(108) + slot.implicitWidth
    implicitHeight: parts.implicitHeight

    Layout.fillWidth: true

    GridLayout {
        id: parts

        anchors.verticalCenter: parent.verticalCenter
        width: row.width
        columns: row.isStacked ? 1 : 2
        columnSpacing: Theme.scaled(12)
        rowSpacing: 4

        ColumnLayout {
            spacing: 0

            Paragraph {
                id: caption

                Layout.fillWidth: true
            }
            Paragraph {
                id: note

                visible: text !== ""
                color: Theme.muted
                font.pixelSize: Theme.smallSize

                Layout.fillWidth: true
            }
        }
        RowLayout {
            id: slot

            spacing: Theme.scaled(8)

            Layout.alignment: Qt.AlignRight | Qt.AlignVCenter
            Layout.fillWidth: row.isStacked
        }
    }
}
