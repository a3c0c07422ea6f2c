import QtQuick
import QtQuick.Layouts
import Lianliankan

// A LobbyNotice is a box with an icon and a few words. Its children are buttons, which lie beside or below the words.
Rectangle {
    id: notice

    required property string glyph
    required property string text
    property string title
    // A sign is dark, and tells how friends get in. Any other notice is lit, and asks for attention.
    property bool isSign: false
    default property alias buttons: buttonRow.data

    implicitHeight: parts.implicitHeight + 2 * parts.y
    radius: 10
    color: isSign ? Theme.glass : Theme.lit
    border.color: isSign ? Theme.glassEdge : Theme.line

    GridLayout {
        id: parts

        x: 12
        y: 10
        width: notice.width - 2 * x
        columns: width - buttonRow.unwrappedWidth < Theme.scaled(300) ? 1 : 2
        columnSpacing: 12
        rowSpacing: 8

        Item {
            implicitHeight: Math.max(icon.height, words.height)

            Layout.fillWidth: true

            Icon {
                id: icon

                anchors.verticalCenter: parent.verticalCenter
                size: Theme.scaled(28)
                name: notice.glyph
                color: notice.isSign ? Theme.gold : Theme.text
            }
            Column {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                x: icon.width + 12
                width: parent.width - x

                Paragraph {
                    width: parent.width
                    visible: text !== ""
                    text: notice.title
                    color: notice.isSign ? Theme.gold : Theme.text
                    font.pixelSize: Theme.scaled(16)
                    font.bold: true
                }
                Paragraph {
                    width: parent.width
                    text: notice.text
                    color: notice.isSign ? Theme.mist : Theme.text
                    font.pixelSize: notice.isSign ? Theme.smallSize : Theme.textSize
                }
            }
        }
        ButtonRow {
            id: buttonRow

            mostWidth: parts.width

            Layout.alignment: Qt.AlignRight | Qt.AlignVCenter
        }
    }
}
