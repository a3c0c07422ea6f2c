import QtQuick
import QtQuick.Layouts
import Lianliankan

// One line of the standings: a seat's place, name, progress and wins.
Rectangle {
    id: row

    // `index` is the place in the ranking, counted from 0.
    required property int index
    required property int portraitSize
    readonly property NamedRacer racer: NamedRacer {
        seat: Duel.ranking[row.index] ?? 0
    }
    readonly property bool isWaiting: Duel.isLive && racer.isReady && !racer.level

    implicitHeight: parts.implicitHeight + 4
    radius: Theme.radius
    color: racer.seat === 0 ? Theme.lit : "transparent"

    Accessible.role: Accessible.ListItem
    Accessible.name: [index + 1, racer.title, racer.team, racer.progress, racer.tally, isWaiting ? qsTr("ready") : ""].filter(Boolean).join(", ")

    RowLayout {
        id: parts

        anchors.fill: parent
        anchors.leftMargin: Theme.scaled(6)
        anchors.rightMargin: Theme.scaled(6)
        spacing: Theme.scaled(6)

        Label {
            text: row.index + 1
            font.bold: true
        }
        Portrait {
            size: row.portraitSize
            racer: row.racer
        }
        Label {
            text: row.racer.title
            font.bold: row.racer.hasWon

            Layout.fillWidth: true
        }
        Label {
            text: row.racer.progress
            color: Theme.muted
            font.pixelSize: Theme.scaled(13)

            Layout.rightMargin: Theme.scaled(4)
        }
        Icon {
            size: Theme.scaled(16)
            name: row.isWaiting ? "check" : "trophy"
            color: row.racer.wins > 0 || row.isWaiting ? Theme.accent : Theme.line

            Layout.preferredWidth: size
            Layout.preferredHeight: size
        }
        Label {
            text: row.racer.wins
            font.bold: true

            Layout.minimumWidth: Theme.scaled(16)
        }
    }
}
