import QtQuick
import QtQuick.Layouts
import Lianliankan

// One line of the standings: a seat's place, name, progress and wins.
Rectangle {
    id: row

    // `index` is the place in the ranking, counted from 0.
    required property int index
    required property int portraitSize
    readonly property NamedMember racer: NamedMember {
        seat: Room.ranking[row.index] ?? 0
    }
    readonly property string headStart: racer.headStart > 0 ? qsTr("Head start: %n pair(s)", "", racer.headStart) : ""

    implicitHeight: parts.implicitHeight + 4
    radius: Theme.radius
    color: racer.isOwn ? Theme.lit : "transparent"

    Accessible.role: Accessible.ListItem
    //: A screen reader says this of a player who is ready for the next round.
    Accessible.name: [index + 1, racer.title, racer.team, headStart, racer.progress, racer.tally, racer.isWaiting ? qsTr("ready") : ""].filter(Boolean).join(", ")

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
        ColumnLayout {
            spacing: 0

            Layout.fillHeight: false

            FittedLabel {
                text: row.racer.title
                font.bold: row.racer.hasWon

                Layout.fillWidth: true
            }
            FittedLabel {
                visible: text !== ""
                text: row.headStart
                color: Theme.muted
                size: Theme.smallSize

                Layout.fillWidth: true
            }
        }
        Label {
            text: row.racer.progress
            color: Theme.muted
            font.pixelSize: Theme.scaled(13)

            Layout.rightMargin: Theme.scaled(4)
        }
        Icon {
            size: Theme.scaled(16)
            name: row.racer.isWaiting ? "check" : "trophy"
            color: row.racer.wins > 0 || row.racer.isWaiting ? Theme.accent : Theme.line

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
