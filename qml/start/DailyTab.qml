pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// The Daily's tab of the start card shows the last seven days, and leads to a friend's code.
StartTab {
    id: tab

    key: "daily"
    sentence: qsTr("The same board for everyone, and a new one each day.")
    record.other: ""
    // There is only one board a day. Choosing the mode goes on with it, or offers today's in place of an older one.
    offersNewGame: false
    sideAction: Actions.playCode
    sideText: qsTr("Play a Friend’s Code…")
    onPlayChosen: App.choose(key)
    onContinueChosen: App.choose(key)

    preview: BoardPreview {
        layout: Catalogue.boardOf(tab.key, "")
    }

    RowLayout {
        spacing: Theme.scaled(4)

        Repeater {
            model: 7

            DailyDay {
                required property int index

                daysAgo: 6 - index

                Layout.fillWidth: true
            }
        }
    }
    Figure {
        label: qsTr("Days in a row")
        value: String(Progress.dailyStreak)
        strong: true

        Layout.fillWidth: true
    }
    StartNote {
        text: Progress.dailyCleared ? qsTr("You have cleared today’s board. A new one comes tomorrow.") : qsTr("The clock counts up, so there is no time limit.")
    }
}
