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
    property bool hasReplay: false
    default property alias addedColumn: middle.data

    signal replayAsked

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
    // A row without a replay keeps the button's room, so that the times of a table stay in line.
    Item {
        implicitWidth: replay.width
        implicitHeight: replay.height

        ReplayButton {
            id: replay

            objectName: "replay"
            width: Theme.scaled(27)
            height: width
            visible: row.hasReplay
            //: A button that plays a best time again. %1 names the board.
            text: qsTr("Replay %1").arg(row.label)
            onClicked: row.replayAsked()
        }
    }
}
