pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// Rush's tab of the start card has no options, and shows the items that can be earned.
StartTab {
    id: tab

    key: "rush"
    sentence: qsTr("One clock for the whole game: every match wins time, and quick matches in a row earn items.")
    onPlayChosen: TileStarter.playNew(key)
    onContinueChosen: App.resume(key)

    preview: BoardPreview {
        layout: "butterfly"
    }

    RowLayout {
        spacing: Theme.scaled(6)

        Repeater {
            model: [Actions.hint, Actions.shuffle, Actions.bomb, Actions.freeze]

            ColumnLayout {
                id: entry

                required property GameAction modelData

                spacing: Theme.scaled(3)

                Layout.preferredWidth: 1

                Rectangle {
                    implicitWidth: Theme.scaled(44)
                    implicitHeight: implicitWidth
                    radius: width / 2
                    color: Theme.gold

                    Layout.alignment: Qt.AlignHCenter

                    Icon {
                        anchors.centerIn: parent
                        size: Theme.scaled(26)
                        name: entry.modelData.glyph
                        color: Theme.ink
                    }
                }
                Paragraph {
                    horizontalAlignment: Text.AlignHCenter
                    text: entry.modelData.text
                    font.pixelSize: Theme.smallSize

                    Layout.fillWidth: true
                }
            }
        }
    }
    StartNote {
        //: %1 is a time such as 3:42.
        text: qsTr("Rush is always timed. The clock starts at %1 with your first click.").arg(Names.time(Catalogue.secondsOf(tab.key, "")))
    }
}
