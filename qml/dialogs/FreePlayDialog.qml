import QtQuick
import Lianliankan

Dialog {
    id: dialog

    readonly property list<string> ownMaps: Catalogue.ownMaps()
    property string shape: "rectangle"
    property int columns: 14
    property int rows: 8
    property string shift: Settings.values.free_shift
    readonly property string layout: shape === "rectangle" ? columns + "x" + rows : shape
    readonly property string problem: Catalogue.layoutProblem(layout)
    readonly property int bestSeconds: Progress.freeBestSeconds(layout, shift)

    function choose(wanted: string): void {
        const size = /^(\d+)x(\d+)$/.exec(wanted);
        shape = size || ![...Catalogue.maps, ...ownMaps].includes(wanted) ? "rectangle" : wanted;
        if (size) {
            columns = Number(size[1]);
            rows = Number(size[2]);
        }
    }

    title: Modes.nameOf("free")
    bodyWidth: 640
    onAccepted: TileStarter.playFree(layout, shift)
    Component.onCompleted: choose(Catalogue.freeLayout())

    leftButtons: Button {
        text: qsTr("Open a Board…")
        glyph: "load"
        onClicked: {
            Settings.set("free_shift", dialog.shift);
            Actions.openDialog("BoardChooser");
            dialog.close();
        }
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("Continue")
            visible: App.modesInProgress.includes("free")
            onClicked: {
                App.resume("free");
                dialog.close();
            }
        },
        Button {
            text: qsTr("Play")
            glyph: "play"
            primary: true
            focus: true
            enabled: dialog.problem === ""
            onClicked: dialog.accept()
        }
    ]

    Grid {
        id: form

        width: parent.width
        columns: width < 500 ? 1 : 2
        columnSpacing: 20
        rowSpacing: 12

        Column {
            width: form.columns === 1 ? form.width : 330
            spacing: 10

            FormRow {
                label: qsTr("Map")

                DropDown {
                    width: 220
                    label: qsTr("Map")
                    keys: ["rectangle", ...Catalogue.maps, ...dialog.ownMaps]
                    current: dialog.shape
                    onChosen: key => dialog.shape = key
                }
            }
            FormRow {
                label: qsTr("Shift")

                DropDown {
                    width: 220
                    label: qsTr("Shift")
                    keys: Catalogue.shifts
                    names: Array.from(keys, key => Names.shift(key))
                    current: dialog.shift
                    onChosen: key => dialog.shift = key
                }
            }
            FormRow {
                label: qsTr("Columns")
                visible: dialog.shape === "rectangle"

                Stepper {
                    label: qsTr("Columns")
                    from: Catalogue.shortestSide
                    to: Catalogue.mostColumns
                    value: dialog.columns
                    onMoved: count => dialog.columns = count
                }
            }
            FormRow {
                label: qsTr("Rows")
                visible: dialog.shape === "rectangle"

                Stepper {
                    label: qsTr("Rows")
                    from: Catalogue.shortestSide
                    to: Catalogue.mostRows
                    value: dialog.rows
                    onMoved: count => dialog.rows = count
                }
            }
            Button {
                anchors.right: parent.right
                text: qsTr("Traditional Size, 18×8")
                onClicked: {
                    dialog.choose(Catalogue.shisenSho);
                    dialog.shift = Catalogue.shifts[0];
                }
            }
        }

        MapPreview {
            width: form.columns === 1 ? form.width : form.width - 350
            height: form.columns === 1 ? 150 : 5 * Theme.target + 40
            outline: Catalogue.outline(dialog.layout)

            Icon {
                anchors.centerIn: parent
                size: 40
                name: dialog.problem ? "warning" : ""
                color: Theme.gold
            }
        }
    }

    Paragraph {
        objectName: "verdict"
        width: parent.width
        color: dialog.problem ? Theme.danger : Theme.text
        text: {
            if (dialog.problem)
                return dialog.problem;
            if (dialog.ownMaps.includes(dialog.shape))
                return qsTr("A map of your own has no best time.");
            return dialog.bestSeconds < 0 ? qsTr("A best time counts without Hint, Shuffle, Undo, Rewind or “Can I Still Win?”") : qsTr("Best time %1").arg(Names.time(dialog.bestSeconds));
        }
    }

    Paragraph {
        width: parent.width
        text: qsTr("For a map of your own, put a text file (x for a tile, a dot for a gap) in %1").arg(Catalogue.mapsFolder())
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
