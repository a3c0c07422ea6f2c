import QtQuick
import Lianliankan

// This dialog asks for the map or size and the shift of a Free Play board.
Dialog {
    id: dialog

    readonly property list<string> ownMaps: Maps.own()
    property string shape: "rectangle"
    property int columns: 14
    property int rows: 8
    property string wantedShift: Settings.freeShift
    readonly property bool canSlide: Maps.canSlide(layout)
    readonly property string shift: canSlide ? wantedShift : "none"
    // While `isPicking` is set, the dialog shows the grid of maps in place of its form.
    property bool isPicking: false
    readonly property string layout: shape === "rectangle" ? columns + "x" + rows : shape
    readonly property string problem: Maps.problem(layout)
    readonly property int bestSeconds: Progress.freeBestSeconds(layout, shift)

    function choose(wanted: string): void {
        const size = /^(\d+)x(\d+)$/.exec(wanted);
        shape = size || ![...Maps.builtIn(), ...ownMaps].includes(wanted) ? "rectangle" : wanted;
        if (size) {
            columns = Number(size[1]);
            rows = Number(size[2]);
        }
    }

    function stopPicking(): void {
        isPicking = false;
        mapButton.forceActiveFocus();
    }

    title: isPicking ? qsTr("Choose a Map") : Modes.nameOf("free")
    bodyWidth: isPicking ? 720 : 640
    onAccepted: TileStarter.playFree(layout, shift)
    Component.onCompleted: choose(Maps.freeLayout())

    leftButtons: [
        Button {
            text: qsTr("Random")
            glyph: "random"
            visible: dialog.isPicking
            onClicked: picker.chooseAtRandom()
        },
        Button {
            text: qsTr("Open a Board…")
            visible: !dialog.isPicking
            glyph: "load"
            onClicked: {
                Settings.set("free_shift", dialog.wantedShift);
                Actions.openDialog("tiles/BoardChooser");
                dialog.close();
            }
        }
    ]

    buttons: [
        Button {
            text: dialog.isPicking ? qsTr("Back") : qsTr("Cancel")
            onClicked: dialog.isPicking ? dialog.stopPicking() : dialog.reject()
        },
        Button {
            text: qsTr("Continue")
            visible: !dialog.isPicking && App.modesInProgress.includes("free")
            onClicked: {
                App.resume("free");
                dialog.close();
            }
        },
        Button {
            text: qsTr("Play")
            visible: !dialog.isPicking
            glyph: "play"
            primary: true
            focus: true
            enabled: dialog.problem === ""
            onClicked: dialog.accept()
        }
    ]

    MapGrid {
        id: picker

        visible: dialog.isPicking
        maps: dialog.isPicking ? ["rectangle", ...dialog.ownMaps, ...Maps.builtIn()] : []
        current: dialog.shape
        rectangle: dialog.columns + "x" + dialog.rows
        onChosen: map => {
            dialog.shape = map;
            Qt.callLater(dialog.stopPicking);
        }
    }

    Grid {
        id: form

        visible: !dialog.isPicking
        width: parent.width
        columns: width < 500 ? 1 : 2
        columnSpacing: 20
        rowSpacing: 12

        Column {
            width: form.columns === 1 ? form.width : 330
            spacing: 10

            FormRow {
                label: qsTr("Map")

                Button {
                    id: mapButton

                    objectName: "map"
                    width: Math.max(220, implicitWidth)
                    text: MapNames.of(dialog.shape) + "…"
                    glyph: "map"
                    onClicked: {
                        dialog.isPicking = true;
                        picker.forceLayout();
                        picker.focusOn(picker.maps.indexOf(dialog.shape));
                    }

                    Accessible.name: qsTr("Map") + ": " + text
                }
            }
            FormRow {
                label: qsTr("Shift")
                visible: dialog.canSlide

                DropDown {
                    width: 220
                    label: qsTr("Shift")
                    keys: Catalogue.shifts
                    names: Array.from(keys, key => Names.shift(key))
                    current: dialog.shift
                    onChosen: key => dialog.wantedShift = key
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
            Paragraph {
                width: parent.width
                visible: !dialog.canSlide
                text: qsTr("Among stones or ice, tiles do not slide.")
                color: Theme.muted
            }
            Button {
                anchors.right: parent.right
                text: qsTr("Traditional Size, 18×8")
                onClicked: {
                    dialog.choose(Catalogue.shisenSho);
                    dialog.wantedShift = Catalogue.shifts[0];
                }
            }
        }

        MapPreview {
            width: form.columns === 1 ? form.width : form.width - 350
            height: form.columns === 1 ? 150 : 5 * Theme.target + 40
            layout: dialog.layout

            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("Preview of the board")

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
        visible: !dialog.isPicking
        width: parent.width
        color: dialog.problem ? Theme.danger : Theme.text
        text: {
            if (dialog.problem)
                return dialog.problem;
            return dialog.bestSeconds < 0 ? qsTr("A best time counts without Hint, Shuffle, Undo, Rewind or “Can I Still Win?”") : qsTr("Best time %1").arg(Names.time(dialog.bestSeconds));
        }
    }
}
