import QtQuick
import QtQuick.Layouts
import Lianliankan

// The player's title and rating in Duel, and what the round has changed about them.
Rectangle {
    id: row

    required property int ratingBefore
    required property int titleBefore
    readonly property string title: DuelTitles.of(Progress.duelTitle)
    readonly property bool isNewTitle: Progress.duelTitle > titleBefore
    readonly property int change: Progress.duelRating - ratingBefore

    objectName: "rating"
    implicitHeight: parts.implicitHeight + Theme.scaled(6)
    radius: 12
    color: Theme.glass
    border.color: Theme.gold
    border.width: isNewTitle ? 3 : 0

    RowLayout {
        id: parts

        anchors.fill: parent
        anchors.leftMargin: Theme.scaled(8)
        anchors.rightMargin: Theme.scaled(10)
        spacing: Theme.scaled(8)

        TileImage {
            face: DuelTitles.faceOf(Progress.duelTitle)
            art: "characters"
            drawnSize: Qt.size(Theme.scaled(28), Theme.scaled(34))

            Layout.preferredWidth: drawnSize.width
            Layout.preferredHeight: drawnSize.height
        }
        Stat {
            //: A title is a rank that the player earns, such as "Clever Fox".
            label: row.isNewTitle ? qsTr("New title!") : qsTr("Your title")
            value: row.title
            color: Theme.gold
            size: Theme.scaled(15)

            Layout.fillWidth: true
            Layout.maximumWidth: fullWidth
        }
        Item {
            Layout.fillWidth: true
        }
        Stat {
            //: A number for the player's strength, as in chess.
            label: qsTr("Rating")
            value: Names.number(Progress.duelRating)
            suffix: row.change === 0 ? "" : (row.change > 0 ? "+" : "−") + Math.abs(row.change)
            color: row.change > 0 ? Theme.gain : Theme.ivory
            size: Theme.scaled(15)
        }
    }
}
