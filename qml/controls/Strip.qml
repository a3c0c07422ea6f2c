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

    // `placeFor` returns the y of a panel: the middle of the page, or lower if that keeps the panel off the strip.
    function placeFor(panelHeight: real): int {
        const spare = parent.height - panelHeight;
        return Math.max(spare / 2, Math.min(y + height + 4, spare - 2));
    }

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

        Label {
            height: Theme.scaled(22)
            text: strip.title
            color: Theme.gold
            font.pixelSize: Theme.scaled(strip.isStacked ? 15 : 16)
            font.bold: true
        }
        Label {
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
