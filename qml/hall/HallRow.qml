pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row of a top ten shows the place, name, score, level or speed, Rush's longest combo, and date.
Rectangle {
    id: row

    required property list<string> cells
    property bool isHeading: false
    property bool isLit: false
    // A marked row has an asterisk after its score, because its game used Load.
    property bool isMarked: false
    readonly property bool isNarrow: width < Theme.scaled(480)
    readonly property bool hasCombo: cells.length > 5
    // `widths` is unscaled, and the same in every row. The name, at 0 here, takes the room that the others leave.
    readonly property list<int> widths: {
        if (isNarrow)
            return hasCombo ? [18, 0, 58, 40, 56, 82] : [18, 0, 80, 44, 86];
        return hasCombo ? [30, 0, 104, 62, 80, 108] : [30, 0, 104, 62, 108];
    }

    implicitHeight: Math.max(Theme.scaled(27), isHeading ? parts.implicitHeight + 4 : 0)
    radius: 6
    color: isLit ? Theme.lit : "transparent"
    border.color: Theme.accent
    border.width: isLit ? 1 : 0

    Layout.fillWidth: true
    Accessible.role: Accessible.ListItem
    //: A screen reader says this of a game in which the command Load was used.
    Accessible.name: cells.join(", ") + (isMarked ? ", " + qsTr("used Load") : "")

    RowLayout {
        id: parts

        anchors.fill: parent
        anchors.leftMargin: 4
        anchors.rightMargin: 6
        spacing: 0

        Repeater {
            model: row.cells.length

            FittedLabel {
                required property int index

                leftPadding: index === 1 ? Theme.scaled(12) : row.isHeading ? 3 : 0
                wraps: row.isHeading
                horizontalAlignment: index === 1 ? Text.AlignLeft : Text.AlignRight
                text: (row.cells[index] ?? "") + (index === 2 && row.isMarked ? "*" : "")
                color: row.isHeading || index === 0 || index === row.cells.length - 1 ? Theme.muted : Theme.text
                size: row.isHeading || row.isNarrow ? Theme.smallSize : Theme.textSize
                font.bold: row.isLit

                Layout.fillWidth: index === 1
                Layout.preferredWidth: Theme.scaled(row.widths[index] ?? 0)
            }
        }
    }
}
