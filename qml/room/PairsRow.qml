import QtQuick
import QtQuick.Layouts
import Lianliankan

// One line of Together's result: a seat and its share of the pairs. It has no place, because the seats are no rivals.
Rectangle {
    id: row

    // `index` is the place in Room.ranking.
    required property int index
    required property int portraitSize
    required property int mostPairs
    readonly property NamedMember member: NamedMember {
        seat: Room.ranking[row.index] ?? 0
    }

    implicitHeight: parts.implicitHeight + 4
    radius: Theme.radius
    color: member.isOwn ? Theme.lit : "transparent"

    Accessible.role: Accessible.ListItem
    Accessible.name: [member.title, member.matched, member.isWaiting ? qsTranslate("StandingsRow", "ready") : ""].filter(Boolean).join(", ")

    RowLayout {
        id: parts

        anchors.fill: parent
        anchors.leftMargin: Theme.scaled(6)
        anchors.rightMargin: Theme.scaled(8)
        spacing: Theme.scaled(8)

        Portrait {
            size: row.portraitSize
            racer: row.member

            Layout.rightMargin: Theme.scaled(3)
        }
        FittedLabel {
            text: row.member.title
            font.bold: row.member.isOwn

            Layout.fillWidth: true
        }
        Icon {
            visible: row.member.isWaiting
            size: Theme.scaled(16)
            name: "check"
            color: Theme.accent

            Layout.preferredWidth: size
            Layout.preferredHeight: size
        }
        Gauge {
            share: row.member.pairs / Math.max(1, row.mostPairs)
            color: Theme.hover
            fill: row.member.colour

            Layout.preferredWidth: Theme.scaled(76)
            Layout.preferredHeight: Theme.scaled(10)
        }
        Label {
            text: row.member.matched
            horizontalAlignment: Text.AlignRight
            font.bold: true

            Layout.minimumWidth: Theme.scaled(68)
        }
    }
}
