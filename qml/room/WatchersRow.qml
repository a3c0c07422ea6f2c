import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row of a live room names those who watch, beside the buttons for watching and for saying something.
Item {
    id: row

    required property bool isNarrow

    implicitHeight: parts.implicitHeight

    GridLayout {
        id: parts

        width: row.width
        columns: row.isNarrow ? 1 : 2
        columnSpacing: 12
        rowSpacing: 8

        Flow {
            visible: !row.isNarrow || Room.watchers.length > 0
            spacing: 6

            Layout.fillWidth: true
            Layout.preferredWidth: 0

            Paragraph {
                height: Theme.target
                rightPadding: 4
                verticalAlignment: Text.AlignVCenter
                //: The names of those who watch follow this.
                text: Room.watchers.length > 0 ? qsTr("Watching:") : qsTr("No one is watching.")
                color: Theme.muted
            }
            Repeater {
                model: Room.watchers.length

                WatcherChip {
                }
            }
        }
        ButtonRow {
            mostWidth: row.width

            Layout.alignment: Qt.AlignRight | Qt.AlignTop

            Button {
                visible: Room.hasSeat
                //: A button that gives up the player's seat, to watch instead.
                text: qsTr("Just Watch")
                glyph: "eye"
                enabled: Room.canWatch
                whyOff: qsTr("There is no place for another watcher.")
                onClicked: Room.sit(false)
            }
            PhraseButton {
            }
        }
    }
}
