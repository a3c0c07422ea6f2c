import QtQuick
import Lianliankan

// The player's own figures and props, beside the board in a wide window.
Column {
    id: side

    required property Seat seat
    required property NamedRacer own
    required property real unit
    required property real room
    readonly property bool listsProps: room >= 560 * unit

    spacing: 8

    SideCard {
        id: card

        unit: side.unit

        Row {
            spacing: 8

            Accessible.role: Accessible.StaticText
            Accessible.name: [round.text, map.text, side.own.team].filter(Boolean).join(", ")

            Portrait {
                id: portrait

                width: Math.round(38 * side.unit)
                racer: side.own
            }
            Column {
                width: card.inner - portrait.width - 8

                Label {
                    id: round

                    width: parent.width
                    text: qsTr("Round %1").arg(Duel.round)
                    color: Theme.gold
                    font.pixelSize: Math.round(16 * side.unit)
                    font.bold: true
                }
                Label {
                    id: map

                    width: parent.width
                    text: MapNames.of(Duel.map)
                    color: Theme.mist
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 8
                    font.pixelSize: Math.round(12 * side.unit)
                }
            }
        }
        Paragraph {
            width: card.inner
            visible: App.unranked !== ""
            text: Names.withRank(Modes.nameOf("duel"))
            horizontalAlignment: Text.AlignHCenter
            color: Theme.mist
            font.pixelSize: Math.round(12 * side.unit)
        }
        Row {
            Stat {
                leastWidth: card.inner / 2
                label: qsTr("Place", "in a race")
                value: side.own.place
                suffix: "/ " + Duel.seatCount
                color: side.own.rank === 1 ? Theme.gold : Theme.ivory
                unit: side.unit
                size: 28 * unit
            }
            Stat {
                leastWidth: card.inner / 2
                label: qsTr("Tiles", "that are left")
                value: String(side.own.tilesLeft)
                unit: side.unit
                size: 28 * unit
            }
        }
    }
    Props {
        width: parent.width
        visible: Duel.props
        columns: side.listsProps ? 1 : 2
        spacing: 6
        buttonHeight: (side.listsProps ? 49 : 38) * unit
        seat: side.seat
        unit: side.unit
    }
    SideCard {
        visible: side.seat.clock.combo > 0
        unit: side.unit

        ComboMeter {
            width: card.inner
            clock: side.seat.clock
            unit: side.unit
            size: 30 * unit
        }
    }
}
