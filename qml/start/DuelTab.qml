pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// Duel's tab of the start card shows two equal boards.
RoomTab {
    key: "duel"
    sentence: qsTr("Duel: everyone gets the same board, and the first to clear it wins.")
    nextStep: qsTr("Next you choose who plays: computer players, or friends anywhere.")

    preview: Rectangle {
        id: table

        anchors.fill: parent
        radius: Theme.radius
        color: Theme.table

        RowLayout {
            anchors.fill: parent
            spacing: 0

            Repeater {
                model: 2

                Item {
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    BoardPreview {
                        layout: "4x6"
                    }
                }
            }
        }
        Sprite {
            anchors.centerIn: parent
            width: Math.round(0.34 * Math.min(table.width, table.height))
            picture: "mode-duel"
        }
    }
}
