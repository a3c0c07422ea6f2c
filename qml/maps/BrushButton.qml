import QtQuick
import QtQuick.Layouts
import Lianliankan

// This button chooses a brush of the map editor, and shows the cell that the brush paints.
EditorButton {
    id: brush

    // `letter` stands for that cell in a map's text.
    required property string letter

    Layout.preferredWidth: Math.max(Theme.target, showsText ? Theme.scaled(42) : 0)
    verticalPadding: showsText ? Theme.scaled(6) : 0
    toggles: true
    ticked: lit

    Accessible.role: Accessible.RadioButton

    contentItem: ColumnLayout {
        spacing: Theme.scaled(1)

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: picture.height

            MarkImage {
                id: picture

                anchors.centerIn: parent
                width: Theme.scaled(brush.showsText ? 30 : 22)
                letter: brush.letter
            }
            Icon {
                anchors.centerIn: parent
                size: picture.width
                name: brush.letter === "." ? "erase" : ""
            }
        }
        Label {
            Layout.alignment: Qt.AlignHCenter
            visible: brush.showsText
            text: brush.text
            font.pixelSize: Theme.smallSize
        }
    }
}
