import QtQuick
import Lianliankan

// The band of information above a board: what is played on the left, and counters on the right.
Rectangle {
    id: strip

    property string title
    property string subtitle
    property alias stats: statRow.data
    readonly property int freeStart: heading.x + heading.width + 18
    readonly property int freeEnd: statRow.x - 12

    x: Math.round((parent.width - width) / 2)
    y: 8
    width: Math.min(parent.width - 16, 980)
    height: 50
    radius: 12
    color: Theme.glass

    Column {
        id: heading

        x: 16
        y: 6

        Accessible.role: Accessible.StaticText
        Accessible.name: strip.title + ", " + strip.subtitle

        Label {
            height: 22
            text: strip.title
            color: Theme.gold
            font.pixelSize: 16
            font.bold: true
        }
        Label {
            height: 16
            text: strip.subtitle
            color: Theme.mist
            font.pixelSize: Theme.smallSize
        }
    }

    Row {
        id: statRow

        x: parent.width - width - 14
        y: 6
        spacing: strip.width > 860 ? 22 : 10
    }
}
