import QtQuick
import QtQuick.Layouts
import Lianliankan

// The heading and the figures of Five & Snake: a card beside the board on a wide page, or else a strip above it.
Rectangle {
    id: card

    required property PageLayout layout
    readonly property bool countsRounds: FiveSnake.variant === "loop"
    readonly property int padding: Math.round(10 * layout.unit)
    readonly property int innerWidth: width - 2 * padding

    implicitHeight: parts.implicitHeight + (layout.isWide ? 2 : 1) * padding
    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    GridLayout {
        id: parts

        anchors.centerIn: parent
        width: card.innerWidth
        columns: card.layout.isWide ? 1 : 2
        columnSpacing: card.layout.gap
        rowSpacing: card.layout.gap

        ColumnLayout {
            spacing: 0

            Accessible.role: Accessible.StaticText
            Accessible.name: title.text + ", " + subtitle.text

            Label {
                id: title

                text: Modes.nameOf("five-snake")
                horizontalAlignment: card.layout.isWide ? Text.AlignHCenter : Text.AlignLeft
                wrapMode: Text.Wrap
                color: Theme.gold
                font.pixelSize: Math.round(16 * card.layout.unit)
                font.bold: true

                Layout.fillWidth: true
            }
            Label {
                id: subtitle

                text: Names.withRank(Names.of(FiveSnake.variant) + " · " + Names.of(FiveSnake.opponent))
                horizontalAlignment: card.layout.isWide ? Text.AlignHCenter : Text.AlignLeft
                wrapMode: Text.Wrap
                color: Theme.mist
                font.pixelSize: Math.max(Theme.smallSize, Math.round(12 * card.layout.unit))

                Layout.fillWidth: true
            }
        }
        Grid {
            columns: card.layout.isWide ? 1 : 2
            spacing: card.layout.gap

            Stat {
                leastWidth: card.layout.isWide ? card.innerWidth : Theme.scaled(44)
                label: card.countsRounds ? qsTr("Rounds won") : qsTr("Score")
                value: Names.number(card.countsRounds ? FiveSnake.roundsWon : FiveSnake.score)
                unit: card.layout.unit
                size: (card.layout.isWide ? 24 : 17) * unit
            }
            Stat {
                leastWidth: card.layout.isWide ? card.innerWidth : Theme.scaled(44)
                label: qsTr("Speed")
                value: String(FiveSnake.speed)
                unit: card.layout.unit
                size: (card.layout.isWide ? 20 : 17) * unit
            }
        }
    }
}
