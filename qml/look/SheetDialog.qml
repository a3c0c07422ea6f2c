pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog shows how a sprite sheet will be cut and the tiles that come of it, and lets the player change the grid.
// Nothing changes size with the grid, so that the buttons stay under the pointer.
Dialog {
    id: dialog

    readonly property int mostFaces: 36
    readonly property int tilesInRow: isNarrow ? 12 : 18
    // The tiles grow less than the text, so that a low screen keeps room for the sheet.
    readonly property int tileWidth: Math.min(48, Math.floor(innerWidth / tilesInRow))
    readonly property string summary: {
        if (SheetCutter.art === "")
            return "";
        //: %1 is a number of cells in a sheet of pictures.
        const parts = [qsTr("Pictures: %1").arg(SheetCutter.faces)];
        if (SheetCutter.emptyCells > 0)
            //: %1 is a number of cells in a sheet of pictures.
            parts.push(qsTr("Empty cells: %1").arg(SheetCutter.emptyCells));
        if (SheetCutter.duplicates > 0)
            //: %1 is a number of cells in a sheet of pictures.
            parts.push(qsTr("Duplicates: %1").arg(SheetCutter.duplicates));
        if (SheetCutter.spareCells > 0)
            //: %1 is a number of cells in a sheet of pictures.
            parts.push(qsTr("Not needed: %1").arg(SheetCutter.spareCells));
        return parts.join(" · ");
    }

    //: A sheet is one image that holds many pictures in a grid.
    title: qsTr("Cut Up a Sheet of Pictures")
    bodyWidth: Theme.scaled(648)
    onAboutToShow: SheetCutter.begin()
    onAccepted: SheetCutter.useFaces()
    // A dialog emits `closed` before `accepted`, which still needs the sheet, so the sheet is released later.
    onClosed: Qt.callLater(SheetCutter.end)

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("Use These Pictures")
            primary: true
            focus: true
            enabled: SheetCutter.faces > 0 || SheetCutter.art === ""
            whyOff: qsTr("This grid gives no pictures. Change the columns or the rows.")
            onClicked: dialog.accept()
        }
    ]

    Rectangle {
        readonly property real restHeight: counts.implicitHeight + faces.implicitHeight + summaryLine.Layout.preferredHeight + 3 * (parent as ColumnLayout).spacing

        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(120, Math.min(Theme.scaled(300), dialog.mostBodyHeight - restHeight))
        radius: Theme.radius
        color: Theme.field
        border.color: Theme.line

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The sheet with its grid. Cells that are left out are darkened.")

        Image {
            objectName: "sheet"
            anchors.fill: parent
            anchors.margins: 8
            sourceSize: Qt.size(width, height)
            cache: false
            source: SheetCutter.art !== "" && width > 0 && height > 0 ? "image://art/whole/" + SheetCutter.art + "/sheet.png" : ""
        }
    }
    GridLayout {
        id: counts

        columns: dialog.isNarrow ? 1 : 2
        columnSpacing: Theme.scaled(48)
        rowSpacing: Theme.scaled(8)

        FormRow {
            Layout.fillWidth: dialog.isNarrow
            Layout.preferredWidth: Theme.scaled(230)
            label: qsTr("Columns")

            Stepper {
                label: qsTr("Columns")
                value: SheetCutter.columns
                from: 1
                to: SheetCutter.maxSide
                onMoved: value => SheetCutter.setGrid(value, SheetCutter.rows)
            }
        }
        FormRow {
            Layout.alignment: Qt.AlignRight
            Layout.fillWidth: dialog.isNarrow
            Layout.preferredWidth: Theme.scaled(230)
            label: qsTr("Rows")

            Stepper {
                label: qsTr("Rows")
                value: SheetCutter.rows
                from: 1
                to: SheetCutter.maxSide
                onMoved: value => SheetCutter.setGrid(SheetCutter.columns, value)
            }
        }
    }
    Grid {
        id: faces

        objectName: "faces"
        Layout.alignment: Qt.AlignHCenter
        columns: dialog.tilesInRow

        Repeater {
            model: dialog.mostFaces

            TileImage {
                required property int index

                width: dialog.tileWidth
                face: index < SheetCutter.faces ? index + 1 : 0
                art: SheetCutter.art || "characters"
                cache: false
                opacity: face > 0 ? 1 : 0.2
            }
        }
    }
    Paragraph {
        id: summaryLine

        Layout.fillWidth: true
        Layout.preferredHeight: Math.ceil(Math.max(implicitHeight, (dialog.isNarrow ? 3.4 : 1.7) * font.pixelSize))
        text: dialog.summary
    }
}
