pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page of the hall of fame lists the stars and the best time of each Journey level.
Grid {
    id: grid

    rows: width < 560 ? Progress.journeyLevels : 8
    flow: Grid.TopToBottom
    columnSpacing: 20
    rowSpacing: width < 560 ? 0 : 11

    Repeater {
        model: Progress.journeyLevels

        TimeRow {
            id: row

            required property int index

            width: grid.width < 560 ? grid.width : (grid.width - 20) / 2
            label: index + 1 + ". " + Names.scene(index + 1)
            seconds: Progress.journeyBestSeconds(index + 1)
            description: qsTr("%n star(s)", "", stars.count)

            Stars {
                id: stars

                x: parent.width - 104
                anchors.verticalCenter: parent.verticalCenter
                count: Progress.stars[row.index] ?? 0

                Accessible.ignored: true
            }
        }
    }
}
