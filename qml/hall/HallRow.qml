pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This row of a top ten shows the place, name, score, level or speed, Rush's longest combo, and date.
Rectangle {
    id: row

    required property list<string> cells
    property bool isHeading: false
    property bool isLit: false
    // A marked row has an asterisk after its score, because its game used Load.
    property bool isMarked: false
    readonly property bool isNarrow: width < 480
    readonly property list<real> figureWidths: Array.from(isNarrow ? [cells.length > 5 ? 62 : 80, 40, 48] : [104, 62, 70]).slice(0, cells.length - 3).concat([isNarrow ? 86 : 108])
    readonly property list<real> widths: [isNarrow ? 18 : 30, Array.from(figureWidths).reduce((rest, taken) => rest - taken, width - (isNarrow ? 26 : 42)), ...figureWidths]

    width: parent?.width ?? 0
    height: 27
    radius: 6
    color: isLit ? Theme.lit : "transparent"
    border.color: Theme.accent
    border.width: isLit ? 1 : 0

    Accessible.role: Accessible.ListItem
    Accessible.name: cells.join(", ") + (isMarked ? ", " + qsTr("used Load") : "")

    Row {
        x: 4

        Repeater {
            model: row.cells.length

            Label {
                required property int index

                width: row.widths[index] ?? 0
                height: row.height
                leftPadding: index === 1 ? 12 : 0
                horizontalAlignment: index === 1 ? Text.AlignLeft : Text.AlignRight
                text: (row.cells[index] ?? "") + (index === 2 && row.isMarked ? "*" : "")
                color: row.isHeading || index === 0 || index === row.cells.length - 1 ? Theme.muted : Theme.text
                font.pixelSize: row.isHeading || row.isNarrow ? Theme.smallSize : Theme.textSize
                font.bold: row.isLit
            }
        }
    }
}
