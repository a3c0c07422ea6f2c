import QtQuick
import QtQuick.Layouts
import Lianliankan

// The player's own figures, in a strip above the board on a narrow page.
Rectangle {
    id: bar

    required property Seat seat
    required property NamedMember own
    required property PageLayout layout

    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 10
        spacing: 8

        Portrait {
            size: Math.round(36 * bar.layout.unit)
            racer: bar.own
        }
        RoundHeading {
            seat: bar.seat
            team: bar.own.team
            unit: bar.layout.unit
        }
        Row {
            spacing: bar.layout.gap

            ComboMeter {
                width: Math.max(Math.round(64 * unit), leastWidth)
                clock: bar.seat.clock
                unit: bar.layout.unit
                size: 17 * unit
            }
            Stat {
                width: Math.min(fullWidth, Math.max(squeezedWidth, Math.round(bar.width / 6)))
                //: The player's position in the race.
                label: qsTr("Place", "in a race")
                value: bar.own.place + "/" + Room.seatCount
                color: bar.own.rank === 1 ? Theme.gold : Theme.ivory
                unit: bar.layout.unit
            }
            Stat {
                width: Math.min(fullWidth, Math.max(squeezedWidth, Math.round(bar.width / 6)))
                //: The label of the number of tiles that are left.
                label: qsTr("Tiles", "that are left")
                value: String(bar.own.tilesLeft)
                unit: bar.layout.unit
            }
        }
    }
}
