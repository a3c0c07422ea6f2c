pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame lists the stars and the best time of each Journey level.
GridLayout {
    readonly property bool hasTwoColumns: width >= Theme.scaled(560)

    rows: hasTwoColumns ? Math.ceil(Progress.journeyLevels / 2) : Progress.journeyLevels
    flow: GridLayout.TopToBottom
    columnSpacing: Theme.scaled(20)
    rowSpacing: hasTwoColumns ? Theme.scaled(8) : 0

    Repeater {
        model: Progress.journeyLevels

        TimeRow {
            id: row

            required property int index

            label: index + 1 + ". " + Names.scene(index + 1)
            seconds: Progress.journeyBestSeconds(index + 1)
            description: qsTr("%n star(s)", "", stars.count)

            Layout.preferredWidth: Theme.scaled(270)

            Stars {
                id: stars

                size: Theme.scaled(16)
                count: Progress.stars[row.index] ?? 0

                Accessible.ignored: true
            }
        }
    }
}
