import QtQuick
import QtQuick.Layouts
import Lianliankan

// The player's own figures, beside the board on a wide page.
Rectangle {
    id: side

    required property Seat seat
    required property NamedRacer own
    required property PageLayout layout
    readonly property int padding: Math.round((layout.isLow ? 6 : 10) * layout.unit)
    readonly property int innerWidth: width - 2 * padding

    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    ColumnLayout {
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: side.padding
        spacing: side.layout.isLow ? side.layout.gap : side.layout.gap / 2

        RowLayout {
            spacing: side.layout.gap

            Portrait {
                size: Math.round((side.layout.isLow ? 30 : 38) * side.layout.unit)
                racer: side.own
            }
            RaceHeading {
                own: side.own
                unit: side.layout.unit
            }
        }
        Row {
            Stat {
                // On a low page the run of matches takes this place while it lasts.
                visible: !(side.layout.isLow && side.seat.clock.combo > 0)
                leastWidth: side.innerWidth / 2
                label: qsTr("Place", "in a race")
                value: side.own.place
                suffix: "/ " + Duel.seatCount
                color: side.own.rank === 1 ? Theme.gold : Theme.ivory
                unit: side.layout.unit
                size: (side.layout.isLow ? 22 : 28) * unit
            }
            ComboMeter {
                visible: side.layout.isLow && clock.combo > 0
                width: side.innerWidth / 2
                clock: side.seat.clock
                unit: side.layout.unit
                size: 20 * unit
            }
            Stat {
                leastWidth: side.innerWidth / 2
                label: qsTr("Tiles", "that are left")
                value: String(side.own.tilesLeft)
                unit: side.layout.unit
                size: (side.layout.isLow ? 22 : 28) * unit
            }
        }
    }
    ComboMeter {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: side.padding
        visible: !side.layout.isLow && clock.combo > 0
        width: side.innerWidth
        clock: side.seat.clock
        unit: side.layout.unit
        size: 22 * unit
    }
}
