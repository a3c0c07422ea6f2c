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
        cells: ["", qsTr("Name"), table.game === "loop" ? qsTr("Rounds won") : qsTr("Score"), Catalogue.variants.includes(table.game) ? qsTr("Speed") : qsTr("Level"), ...(table.game === "rush" ? [qsTr("In a row")] : []), qsTr("Date")]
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

            cells: [String(index + 1), name || qsTr("Anonymous"), Names.number(score), String(level), ...(table.game === "rush" ? [String(combo)] : []), date]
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
        text: qsTr("* This game used Load.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize

        Layout.fillWidth: true
    }
}
