pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This dialog shows how a sprite sheet will be cut and the tiles that come of it, and lets the player change the grid.
// Nothing changes size with the grid, so that the buttons stay under the pointer.
Dialog {
    id: dialog

    readonly property int mostFaces: 36
    readonly property int tilesInRow: isNarrow ? 12 : 18
    readonly property int tileWidth: Math.floor(overview.width / tilesInRow)
    readonly property string summary: {
        if (SheetCutter.art === "")
            return "";
        const parts = [qsTr("Faces: %1.").arg(SheetCutter.faces)];
        if (SheetCutter.emptyCells > 0)
            parts.push(qsTr("Empty cells: %1.").arg(SheetCutter.emptyCells));
        if (SheetCutter.duplicates > 0)
            parts.push(qsTr("Duplicates: %1.").arg(SheetCutter.duplicates));
        if (SheetCutter.spareCells > 0)
            parts.push(qsTr("Not needed: %1.").arg(SheetCutter.spareCells));
        return parts.join(" ");
    }

    title: qsTr("Cut a Sprite Sheet")
    bodyWidth: 648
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
            text: qsTr("Use These Faces")
            primary: true
            focus: true
            enabled: SheetCutter.faces > 0 || SheetCutter.art === ""
            onClicked: dialog.accept()
        }
    ]

    Rectangle {
        id: overview

        width: parent.width
        height: Math.max(120, Math.min(300, (dialog.parent?.height ?? 0) - (dialog.isNarrow ? 450 : 360)))
        radius: Theme.radius
        color: Theme.field
        border.color: Theme.line

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The sheet with its grid. Cells that are left out are darkened.")

        Image {
            objectName: "sheet"
            anchors.centerIn: parent
            width: parent.width - 16
            height: parent.height - 16
            sourceSize: Qt.size(width, height)
            cache: false
            source: SheetCutter.art !== "" && width > 0 ? "image://art/whole/" + SheetCutter.art + "/sheet.png" : ""
        }
    }
    Flow {
        id: counts

        readonly property real itemWidth: dialog.isNarrow ? width : Math.floor((width - 48) / 2)

        width: parent.width
        spacing: dialog.isNarrow ? 8 : 48

        FormRow {
            width: counts.itemWidth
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
            width: counts.itemWidth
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
        objectName: "faces"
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
        width: parent.width
        height: Math.max(implicitHeight, (dialog.isNarrow ? 3.4 : 1.7) * font.pixelSize)
        text: dialog.summary
    }
}
