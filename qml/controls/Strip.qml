import QtQuick
import Lianliankan

// A Strip is the bar at the top of a page, with a heading on the left and Stats on the right.
Rectangle {
    id: strip

    property string title
    property string subtitle
    property alias stats: statRow.data
    // In a narrow window the heading gets a line of its own.
    readonly property bool isStacked: width < Theme.scaled(600)
    readonly property int rowY: isStacked ? Theme.scaled(22) + 4 : 6
    // A page may put its own items in the free room between `freeStart` and `freeEnd`.
    readonly property int freeStart: isStacked ? heading.x : heading.x + heading.width + 18
    readonly property int freeEnd: statRow.x - 12

    x: Math.round((parent.width - width) / 2)
    y: 8
    width: Math.min(parent.width - 16, Theme.scaled(980))
    height: rowY + Theme.scaled(38) + 6
    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    Grid {
        id: heading

        x: strip.isStacked ? 12 : 16
        y: strip.isStacked ? 4 : 6
        columns: strip.isStacked ? 2 : 1
        columnSpacing: Theme.scaled(10)
        verticalItemAlignment: Grid.AlignVCenter

        Accessible.role: Accessible.StaticText
        Accessible.name: strip.title + ", " + strip.subtitle

        FittedLabel {
            width: Math.min(fullWidth, strip.isStacked ? strip.width - 2 * heading.x - heading.columnSpacing - subtitleText.implicitWidth : statRow.x - heading.x - 12)
            height: Theme.scaled(22)
            text: strip.title
            color: Theme.gold
            size: Theme.scaled(strip.isStacked ? 15 : 16)
            font.bold: true
        }
        Label {
            id: subtitleText

            height: Theme.scaled(16)
            text: strip.subtitle
            color: Theme.mist
            font.pixelSize: Theme.smallSize
        }
    }

    Row {
        id: statRow

        x: parent.width - width - (strip.isStacked ? 8 : 14)
        y: strip.rowY
        spacing: Theme.scaled(strip.width > Theme.scaled(860) ? 22 : strip.isStacked ? 6 : 10)
    }
}
