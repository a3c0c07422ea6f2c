import QtQuick
import Lianliankan

// This row of a table of best times shows a label and a time. Its children may add a column between them.
Item {
    id: row

    property alias label: words.text
    required property int seconds
    // `description` puts the added column into words for a screen reader.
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
