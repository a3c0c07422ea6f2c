pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// How a board of Together has ended: the time, the run of cleared boards, and each seat's pairs.
RoundResultPanel {
    id: panel

    readonly property TileGame game: TileGame {
    }
    readonly property RoomMember busiest: RoomMember {
        seat: Room.ranking[0] ?? 0
    }

    title: Room.isCleared ? qsTr("Cleared Together!") : qsTr("Time Ran Out")
    //: %1 is a time, such as 3:42.
    alsoSpoken: [Room.isCleared ? qsTr("The board took %1.").arg(Names.time(Room.seconds)) : qsTr("%n pair(s) left.", "", game.pairsLeft), qsTr("%n board(s) cleared in a row.", "", Room.run)].join(" ")
    glyph: Room.isCleared ? "star" : "clock"
    nextText: Room.isCleared ? qsTr("Next Board") : qsTr("Try Again")

    Rectangle {
        implicitHeight: stats.height + Theme.scaled(10)
        radius: 12
        color: Theme.glass

        Layout.fillWidth: true

        Row {
            id: stats

            readonly property int share: (panel.innerWidth - Theme.scaled(12)) / (Room.isWatching ? 2 : 3)

            anchors.centerIn: parent

            Stat {
                width: stats.share
                label: Room.isCleared ? qsTranslate("TimeStat", "Time") : qsTranslate("TileSides", "Pairs left")
                value: Room.isCleared ? Names.time(Room.seconds) : String(panel.game.pairsLeft)
                size: Theme.scaled(24)
            }
            Stat {
                width: stats.share
                //: The number of boards that were cleared one after another.
                label: qsTr("Boards in a row")
                value: String(Room.run)
                color: Room.isCleared ? Theme.cheer : Theme.ivory
                size: Theme.scaled(24)
            }
            Stat {
                visible: !Room.isWatching
                width: stats.share
                //: The most boards that the player has ever cleared in a row.
                label: qsTr("Your best")
                value: String(Progress.togetherBestRun)
                color: Room.run > 0 && Room.run === Progress.togetherBestRun ? Theme.cheer : Theme.ivory
                size: Theme.scaled(24)
            }
        }
    }
    ColumnLayout {
        spacing: 1

        Repeater {
            model: Room.ranking.length

            PairsRow {
                portraitSize: panel.portraitSize
                mostPairs: panel.busiest.pairs

                Layout.fillWidth: true
            }
        }
    }
    UnrankedNote {
        visible: App.unranked !== "" && !Room.isWatching
    }
}
