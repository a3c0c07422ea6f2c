import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row of a table of best times shows a label and a time. Its children may add a column between them.
RowLayout {
    id: row

    property alias label: words.text
    required property int seconds
    // `description` puts the added column into words for a screen reader.
    property string description
    default property alias addedColumn: middle.data

    spacing: Theme.scaled(6)

    Layout.fillHeight: false
    Accessible.role: Accessible.ListItem
    Accessible.name: [label, description, time.text].filter(Boolean).join(", ")

    Label {
        id: words

        wrapMode: Text.Wrap

        Layout.fillWidth: true
        Layout.minimumHeight: Theme.scaled(27)
    }
    Row {
        id: middle
    }
    Label {
        id: time

        text: row.seconds < 0 ? "–" : Names.time(row.seconds)
        horizontalAlignment: Text.AlignRight
        font.bold: row.seconds >= 0

        Layout.minimumWidth: Theme.scaled(44)
    }
}
