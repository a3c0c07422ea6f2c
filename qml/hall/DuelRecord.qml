pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of the hall of fame shows Duel's rounds won and played, against each level of rival and against people.
ColumnLayout {
    spacing: Theme.scaled(14)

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
                label: row.modelData === "people" ? qsTr("Against people") : qsTr("Against %1").arg(Names.of(row.modelData))
                value: row.tally.games > 0 ? qsTr("%1 of %2 won").arg(row.tally.wins).arg(row.tally.games) : "–"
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
