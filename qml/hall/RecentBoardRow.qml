import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row names a board that was played, with how it ended, its time and its day.
Pressable {
    id: row

    required property Replays boards
    required property int index
    readonly property string outcome: boards.outcomes[index] ?? ""
    readonly property bool isWon: outcome === "won"
    readonly property bool isNarrow: width < Theme.scaled(480)
    readonly property string ending: {
        switch (outcome) {
        case "won":
            //: This says how a board ended.
            return qsTr("Won");
        case "time-up":
            //: This says how a board ended.
            return qsTr("Out of time");
        case "dead-end":
            //: This says how a board ended: no pair could be matched.
            return qsTr("Dead end");
        case "goal-missed":
            //: This says how a board ended.
            return qsTr("Goal missed");
        default:
            //: This says how a board ended.
            return qsTr("Not finished");
        }
    }

    objectName: "recent:" + index
    text: [title.text, ending, time.text, date.text].join(", ")
    horizontalPadding: Theme.scaled(6)
    verticalPadding: 3
    onClicked: boards.open(index)

    Accessible.description: isWon ? qsTr("Watch Replay") : Actions.review.text

    contentItem: RowLayout {
        spacing: Theme.scaled(8)

        Icon {
            name: row.isWon ? "replay" : "review"
            color: Theme.accent
        }
        GridLayout {
            columns: row.isNarrow ? 1 : 2
            rowSpacing: 0

            FittedLabel {
                text: title.text

                Layout.fillWidth: true
            }
            FittedLabel {
                text: row.ending
                color: row.isWon ? Theme.accent : Theme.muted
                size: row.isNarrow ? Theme.smallSize : Theme.textSize
                font.bold: row.isWon

                Layout.fillWidth: row.isNarrow
                Layout.preferredWidth: Theme.scaled(130)
            }
        }
        Label {
            id: time

            horizontalAlignment: Text.AlignRight
            text: Names.time(row.boards.seconds[row.index] ?? 0)

            Layout.minimumWidth: Theme.scaled(44)
        }
        Label {
            id: date

            horizontalAlignment: Text.AlignRight
            text: title.shortDate(row.boards.dates[row.index] ?? "")
            color: Theme.muted

            Layout.minimumWidth: Theme.scaled(68)
        }
    }

    background: Rectangle {
        implicitHeight: Theme.target
        radius: 6
        color: row.hovered || row.down ? Theme.hover : row.index % 2 === 0 ? Theme.chrome : "transparent"

        FocusRing {
            anchors.margins: 0
            radius: 6
            visible: row.visualFocus
        }
    }

    ReviewTitle {
        id: title

        mode: row.boards.modes[row.index] ?? ""
        level: row.boards.levels[row.index] ?? 0
        trailLevel: row.boards.trailLevels[row.index] ?? ""
        day: row.boards.days[row.index] ?? ""
        size: row.boards.sizes[row.index] ?? ""
    }
}
