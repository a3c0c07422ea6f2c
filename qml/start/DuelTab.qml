pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// Duel's tab of the start card leads on to the lobby.
StartTab {
    key: "duel"
    sentence: qsTr("Duel: everyone gets the same board, and the first to clear it wins.")
    // A round that is under way is given up only from its own page.
    offersNewGame: false
    onPlayChosen: App.choose(key)
    onContinueChosen: App.choose(key)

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

    StartNote {
        text: qsTr("Next you choose who plays: computer players, or friends on your network.")
    }
}
