import QtQuick
import QtQuick.Layouts
import Lianliankan

// The player's own figures, beside the board on a wide page.
Rectangle {
    id: side

    required property Seat seat
    required property NamedMember own
    required property PageLayout layout
    readonly property int padding: Math.round((layout.isLow ? 6 : 10) * layout.unit)
    readonly property int innerWidth: width - 2 * padding

    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: side.padding
        spacing: 0

        RowLayout {
            // On a low page a run of matches takes the heading's place while it lasts.
            visible: !(side.layout.isLow && side.seat.clock.combo > 0)
            spacing: Math.round(6 * side.layout.unit)

            Layout.fillHeight: false

            Portrait {
                size: Math.round((side.layout.isLow ? 30 : 38) * side.layout.unit)
                racer: side.own
            }
            RoundHeading {
                seat: side.seat
                team: side.own.team
                unit: side.layout.unit
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ComboMeter {
                anchors.centerIn: parent
                width: side.innerWidth
                clock: side.seat.clock
                unit: side.layout.unit
                size: (side.layout.isLow ? 22 : 26) * unit
            }
        }
        Row {
            Stat {
                width: side.innerWidth / 2
                //: The player's position in the race.
                label: qsTr("Place", "in a race")
                value: side.own.place
                suffix: "/ " + Room.seatCount
                color: side.own.rank === 1 ? Theme.gold : Theme.ivory
                unit: side.layout.unit
                size: (side.layout.isLow ? 24 : 30) * unit
            }
            Stat {
                width: side.innerWidth / 2
                //: The label of the number of tiles that are left.
                label: qsTr("Tiles", "that are left")
                value: String(side.own.tilesLeft)
                unit: side.layout.unit
                size: (side.layout.isLow ? 24 : 30) * unit
            }
        }
    }
}
