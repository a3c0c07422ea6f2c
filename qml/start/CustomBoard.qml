pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This form asks for the shape or size of a Free Play board, and for the way in which its tiles slide.
ColumnLayout {
    id: form

    readonly property list<string> ownMaps: Maps.own()
    property string shape: "rectangle"
    property int columns: 14
    property int rows: 8
    property string wantedShift: Settings.freeShift
    readonly property string rectangle: columns + "x" + rows
    readonly property string layout: shape === "rectangle" ? rectangle : shape
    readonly property bool canSlide: Maps.canSlide(layout)
    readonly property string shift: canSlide ? wantedShift : "none"

    // The form emits `changed` only for what the player does.
    signal changed
    signal fileWanted

    // `choose` takes a size or a shape. A shape whose file has gone gives the rectangle.
    function choose(wanted: string): void {
        const size = /^(\d+)x(\d+)$/.exec(wanted);
        shape = size || ![...Maps.builtIn(), ...ownMaps].includes(wanted) ? "rectangle" : wanted;
        if (size) {
            columns = Number(size[1]);
            rows = Number(size[2]);
        }
    }

    spacing: Theme.scaled(8)

    ShapeChoice {
        shapeName: MapNames.of(form.shape)

        picker: ShapePicker {
            shapes: ["rectangle", ...form.ownMaps, ...Maps.builtIn()]
            current: form.shape
            rectangle: form.rectangle
            onChosen: shape => {
                form.shape = shape;
                form.changed();
            }
        }
    }
    FormRow {
        //: The label of the way in which tiles slide after a match.
        label: qsTr("Sliding")
        visible: form.canSlide

        DropDown {
            label: qsTr("Sliding")
            keys: Catalogue.shifts
            names: Array.from(keys, key => Names.shift(key))
            current: form.shift
            onChosen: key => {
                form.wantedShift = key;
                form.changed();
            }

            Layout.preferredWidth: Theme.scaled(230)
        }
    }
    StartNote {
        text: form.canSlide ? "" : qsTr("Among obstacles, tiles do not slide.")
    }
    FormRow {
        label: qsTr("Columns")
        visible: form.shape === "rectangle"

        Stepper {
            label: qsTr("Columns")
            from: Catalogue.shortestSide
            to: Catalogue.mostColumns
            value: form.columns
            onMoved: count => {
                form.columns = count;
                form.changed();
            }
        }
    }
    FormRow {
        label: qsTr("Rows")
        visible: form.shape === "rectangle"

        Stepper {
            label: qsTr("Rows")
            from: Catalogue.shortestSide
            to: Catalogue.mostRows
            value: form.rows
            onMoved: count => {
                form.rows = count;
                form.changed();
            }
        }
    }
    Flow {
        spacing: Theme.scaled(8)

        Layout.fillWidth: true

        Button {
            text: qsTr("Traditional Size, 18×8")
            onClicked: {
                form.choose(Catalogue.shisenSho);
                form.wantedShift = "none";
                form.changed();
            }
        }
        Button {
            text: qsTr("Open a Board…")
            glyph: "load"
            onClicked: form.fileWanted()
        }
    }
}
