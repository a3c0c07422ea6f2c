import QtQuick
import QtQuick.Layouts
import Lianliankan

// The heading and the figures of Five & Snake: a card beside the board on a wide page, or else a strip above it.
Rectangle {
    id: card

    required property bool isWide
    required property real unit
    readonly property int gap: Math.round(8 * unit)
    readonly property bool countsRounds: FiveSnake.variant === "loop"
    readonly property int padding: Math.round(10 * unit)
    readonly property int innerWidth: width - 2 * padding

    implicitHeight: parts.implicitHeight + (isWide ? 2 : 1) * padding
    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    GridLayout {
        id: parts

        anchors.centerIn: parent
        width: card.innerWidth
        columns: card.isWide ? 1 : 2
        columnSpacing: card.gap
        rowSpacing: card.gap

        ColumnLayout {
            spacing: 0

            Accessible.role: Accessible.StaticText
            Accessible.name: title.text + ", " + subtitle.text

            Label {
                id: title

                text: Modes.nameOf("five-snake")
                horizontalAlignment: card.isWide ? Text.AlignHCenter : Text.AlignLeft
                wrapMode: Text.Wrap
                color: Theme.gold
                font.pixelSize: Math.round(16 * card.unit)
                font.bold: true

                Layout.fillWidth: true
            }
            Label {
                id: subtitle

                text: Names.withRank(Names.of(FiveSnake.variant) + " · " + Names.of(FiveSnake.opponent))
                horizontalAlignment: card.isWide ? Text.AlignHCenter : Text.AlignLeft
                wrapMode: Text.Wrap
                color: Theme.mist
                font.pixelSize: Math.max(Theme.smallSize, Math.round(12 * card.unit))

                Layout.fillWidth: true
            }
        }
        Grid {
            columns: card.isWide ? 1 : 2
            spacing: card.gap

            Stat {
                leastWidth: card.isWide ? card.innerWidth : Theme.scaled(44)
                label: card.countsRounds ? qsTr("Rounds won") : qsTr("Score")
                value: Names.number(card.countsRounds ? FiveSnake.roundsWon : FiveSnake.score)
                unit: card.unit
                size: (card.isWide ? 24 : 17) * unit
            }
            Stat {
                leastWidth: card.isWide ? card.innerWidth : Theme.scaled(44)
                //: The speed of the snake.
                label: qsTr("Speed")
                value: String(FiveSnake.speed)
                unit: card.unit
                size: (card.isWide ? 20 : 17) * unit
            }
        }
    }
}
