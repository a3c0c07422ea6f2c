import QtQuick
import Lianliankan

// The player's own figures and props, below the board in a narrow window.
Row {
    id: bar

    required property Seat seat
    required property NamedRacer own
    required property int room

    spacing: 6

    Rectangle {
        id: card

        width: figures.width + 10
        height: 44
        radius: 12
        color: Theme.glass
        border.color: Theme.glassEdge

        Row {
            id: figures

            anchors.centerIn: parent

            Stat {
                visible: !combo.visible
                leastWidth: 44
                label: qsTr("Place", "in a race")
                value: bar.own.place + "/" + Duel.seatCount
            }
            ComboMeter {
                id: combo

                width: 44
                clock: bar.seat.clock
            }
            Stat {
                leastWidth: 34
                label: qsTr("Tiles", "that are left")
                value: String(bar.own.tilesLeft)
            }
        }
    }
    Props {
        width: Math.min(bar.room - card.width - 6, 560)
        visible: Duel.props
        columns: 6
        spacing: 4
        buttonHeight: 44
        seat: bar.seat
        unit: Math.min(1, width / 400)
    }
}
