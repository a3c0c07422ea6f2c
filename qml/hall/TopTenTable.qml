pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page of the hall of fame shows the top ten that HallOfFame.topTen names.
Item {
    id: table

    // `game` is the mode or variant, which is the first part of the top ten's key.
    readonly property string game: HallOfFame.topTen.split("-")[0]
    readonly property int count: rows.count

    objectName: "topTen"
    height: 11 * heading.height + 18

    Column {
        width: parent.width

        HallRow {
            id: heading

            isHeading: true
            cells: ["", qsTr("Name"), table.game === "loop" ? qsTr("Rounds won") : qsTr("Score"), Catalogue.variants.includes(table.game) ? qsTr("Speed") : qsTr("Level"), ...(table.game === "rush" ? [qsTr("Combo")] : []), qsTr("Date")]
        }
        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }
        Repeater {
            id: rows

            model: HallOfFame

            HallRow {
                required property int index
                required property string name
                required property int score
                required property int level
                required property int combo
                required property string date
                required property bool loaded

                cells: [String(index + 1), name || qsTr("Anonymous"), Names.number(score), String(level), ...(table.game === "rush" ? ["×" + combo] : []), date]
                isLit: index === HallOfFame.litRow
                isMarked: loaded
            }
        }
    }

    Paragraph {
        y: 4 * heading.height
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        visible: rows.count === 0
        text: qsTr("No one is here yet. Finish a game to be the first.")
        color: Theme.muted
    }

    Paragraph {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        visible: HallOfFame.hasLoadedGame
        text: qsTr("* This game used Load.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
