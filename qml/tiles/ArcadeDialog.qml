pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This dialog asks for Arcade's difficulty. One click starts the game.
Dialog {
    id: dialog

    readonly property bool canContinue: App.modesInProgress.includes("arcade")

    title: Modes.nameOf("arcade")
    bodyWidth: 440

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("Continue")
            visible: dialog.canContinue
            primary: true
            focus: dialog.canContinue
            onClicked: {
                App.resume("arcade");
                dialog.close();
            }
        }
    ]

    ButtonRow {
        id: row

        width: parent.width

        Repeater {
            model: Catalogue.difficulties

            Choice {
                id: card

                required property int index
                required property string modelData
                readonly property int best: Progress.arcadeBests[index] ?? 0

                width: (row.width - 16) / 3
                text: Names.of(modelData)
                note: best > 0 ? qsTr("Best score %1").arg(Names.number(best)) : qsTr("No record yet")
                isChosen: Settings.difficulty === modelData
                onClicked: {
                    TileStarter.playArcade(modelData);
                    dialog.close();
                }
                Component.onCompleted: {
                    if (isChosen && !dialog.canContinue)
                        forceActiveFocus();
                }

                // A harder difficulty is pictured with more tiles.
                Grid {
                    anchors.centerIn: parent
                    columns: card.index + 2

                    Repeater {
                        model: 2 * (card.index + 2)

                        TileImage {
                            required property int index

                            width: 23
                            face: index + 1
                        }
                    }
                }
            }
        }
    }
}
