import QtQuick
import Lianliankan

// TileSides shows the Stats and the props' buttons on both sides of the board, in a wide window.
Item {
    id: sides

    required property Seat seat
    // `middle` is the rectangle of the board's Mat.
    required property rect middle
    readonly property real unit: Math.max(0.9, Math.min(1.8, (middle.x - 20) / 160, height / 500))
    readonly property int columnWidth: 160 * unit
    readonly property int gap: Math.min(28, (middle.x - columnWidth) / 2)
    readonly property int start: Math.max(height < 560 ? 8 : 40, Math.min(middle.y, (height - 440 * unit) / 2))
    readonly property TileHeading heading: TileHeading {
        seat: sides.seat
    }

    objectName: "sides"

    Column {
        x: sides.middle.x - sides.gap - width
        y: sides.start
        width: sides.columnWidth
        spacing: 10

        SideCard {
            id: about

            unit: sides.unit

            Column {
                Accessible.role: Accessible.StaticText
                Accessible.name: sides.heading.title + ", " + sides.heading.subtitle

                Label {
                    width: about.inner
                    text: sides.heading.title
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.Wrap
                    color: Theme.gold
                    font.pixelSize: Math.round(16 * sides.unit)
                    font.bold: true
                }
                Label {
                    width: about.inner
                    text: sides.heading.subtitle
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.Wrap
                    color: Theme.mist
                    font.pixelSize: Math.round(12 * sides.unit)
                }
            }
            Stat {
                leastWidth: about.inner
                label: qsTr("Score")
                value: Names.number(sides.seat.game.score)
                unit: sides.unit
                size: 24 * unit
            }
            Stat {
                leastWidth: about.inner
                label: qsTr("Pairs")
                value: String(sides.seat.game.pairsLeft)
                unit: sides.unit
                size: 20 * unit
            }
            ShiftSign {
                width: about.inner
                shift: sides.seat.game.shift
                unit: sides.unit
            }
        }
        SideCard {
            visible: sides.seat.clock.combo > 0
            unit: sides.unit

            ComboMeter {
                width: about.inner
                clock: sides.seat.clock
                unit: sides.unit
                size: 40 * unit
            }
        }
    }

    Column {
        x: sides.middle.x + sides.middle.width + sides.gap
        y: sides.start
        width: sides.columnWidth
        spacing: 10

        SideCard {
            unit: sides.unit
            color: sides.seat.clock.frozenSeconds > 0 ? "#F2123E5E" : sides.seat.clock.urgent ? "#F2571A10" : Theme.glass

            TimeStat {
                leastWidth: about.inner
                clock: sides.seat.clock
                unit: sides.unit
                size: 36 * unit
            }
            TimeBar {
                width: about.inner
                height: Math.round(8 * sides.unit)
                clock: sides.seat.clock
            }
            Stat {
                visible: sides.seat.game.secondsToBeat >= 0
                leastWidth: about.inner
                label: qsTr("To beat")
                value: Names.time(sides.seat.game.secondsToBeat)
                unit: sides.unit
            }
            LampStat {
                leastWidth: about.inner
                game: sides.seat.game
                unit: sides.unit
            }
        }
        Props {
            width: parent.width
            columns: 1
            seat: sides.seat
            unit: sides.unit
        }
    }
}
