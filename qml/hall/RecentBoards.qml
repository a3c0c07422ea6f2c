pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame lists the boards that were played last. A press opens a board's replay or review.
ColumnLayout {
    spacing: 0

    Replays {
        id: replays
    }

    Repeater {
        id: rows

        model: replays.modes.length

        RecentBoardRow {
            boards: replays

            Layout.fillWidth: true
        }
    }

    Paragraph {
        visible: rows.count === 0
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Your last twenty boards will be here, to watch again.")
        color: Theme.muted

        Layout.fillWidth: true
        Layout.topMargin: Theme.scaled(40)
    }
}
