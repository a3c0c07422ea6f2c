pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame shows the top ten that HallOfFame.topTen names.
ColumnLayout {
    id: table

    // `game` is the mode or variant, which is the first part of the top ten's key.
    readonly property string game: HallOfFame.topTen.split("-")[0]
    readonly property int count: rows.count

    objectName: "topTen"
    spacing: 0

    HallRow {
        isHeading: true
        cells: {
            //: The heading of the column of players' names.
            const name = qsTr("Name");
            const result = table.game === "loop" ? qsTr("Rounds won") : qsTr("Score");
            //: The speed of the snake.
            const speed = qsTr("Speed");
            //: The heading of a narrow column: the level that the game reached.
            const level = qsTr("Level");
            //: The heading of a narrow column: the most quick matches that followed one another.
            const combo = table.game === "rush" ? [qsTr("In a row")] : [];
            return ["", name, result, Catalogue.variants.includes(table.game) ? speed : level, ...combo, qsTr("Date")];
        }
    }
    Rectangle {
        implicitHeight: 1
        color: Theme.line

        Layout.fillWidth: true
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
            readonly property string shortDate: Names.shortDate(date)

            //: This stands in for the name of a player who gave none.
            cells: [String(index + 1), name || qsTr("Anonymous"), Names.number(score), String(level), ...(table.game === "rush" ? [String(combo)] : []), shortDate]
            isLit: index === HallOfFame.litRow
            isMarked: loaded
        }
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        visible: rows.count === 0
        text: qsTr("No one is here yet. Finish a game to be the first.")
        color: Theme.muted

        Layout.fillWidth: true
        Layout.topMargin: Theme.scaled(40)
    }
    Paragraph {
        horizontalAlignment: Text.AlignRight
        visible: HallOfFame.hasLoadedGame
        //: Load is the command that goes back to a saved game.
        text: qsTr("* This game used Load.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize

        Layout.fillWidth: true
    }
}
