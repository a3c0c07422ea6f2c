import QtQuick
import Lianliankan

// One row of a table of best times: a label, any further columns, and the time.
Item {
    id: row

    property alias label: words.text
    required property int seconds
    property string description

    height: 27

    Accessible.role: Accessible.ListItem
    Accessible.name: [label, description, time.text].filter(Boolean).join(", ")

    Label {
        id: words

        x: 4
        width: parent.width - (row.description ? 112 : 58)
        height: parent.height
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
    }
    Label {
        id: time

        x: parent.width - width - 4
        height: parent.height
        text: row.seconds < 0 ? "–" : Names.time(row.seconds)
        font.bold: row.seconds >= 0
    }
}
