pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame shows the player's title and rating in Duel, and the rounds won and played against each
// level of rival and against people.
ColumnLayout {
    spacing: Theme.scaled(12)

    RowLayout {
        spacing: Theme.scaled(12)

        Image {
            readonly property int size: Theme.scaled(52)

            source: "image://art/plain/tiles/characters/" + DuelTitles.faceOf(Progress.duelTitle) + ".svg"
            sourceSize: Qt.size(size, size)

            Layout.preferredWidth: size
            Layout.preferredHeight: size
        }
        Column {
            Layout.fillWidth: true
            Layout.preferredWidth: 0

            Paragraph {
                width: parent.width
                text: DuelTitles.of(Progress.duelTitle)
                color: Theme.accent
                font.pixelSize: Theme.titleSize
                font.bold: true
            }
            Paragraph {
                width: parent.width
                //: %1 is the number of the player's title, and %2 is a rating, such as 1240.
                text: qsTr("Title %1 of 10 · Rating %2").arg(Progress.duelTitle + 1).arg(Progress.duelRating)
                color: Theme.muted
            }
        }
    }

    Repeater {
        model: [...Catalogue.rivalLevels, "people"]

        ColumnLayout {
            id: row

            required property string modelData
            readonly property Statistics tally: Statistics {
                mode: "duel-" + row.modelData
            }

            spacing: Theme.scaled(4)

            Figure {
                label: {
                    switch (row.modelData) {
                    case "beginner":
                        //: The rounds against computer players of the level Beginner.
                        return qsTr("Against Beginner");
                    case "casual":
                        //: The rounds against computer players of the level Casual.
                        return qsTr("Against Casual");
                    case "strong":
                        //: The rounds against computer players of the level Strong.
                        return qsTr("Against Strong");
                    case "master":
                        //: The rounds against computer players of the level Master.
                        return qsTr("Against Master");
                    default:
                        return qsTr("Against people");
                    }
                }
                //: The player has played %Ln rounds, and won %L1 of them.
                value: row.tally.games > 0 ? qsTr("%L1 of %Ln won", "", row.tally.games).arg(row.tally.wins) : "–"
            }
            Gauge {
                color: Theme.line
                fill: Theme.accent
                share: row.tally.wins / Math.max(1, row.tally.games)

                Layout.fillWidth: true
                Layout.preferredHeight: Theme.scaled(10)
            }
        }
    }
}
