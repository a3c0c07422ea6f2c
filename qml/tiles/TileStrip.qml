import QtQuick
import Lianliankan

// This strip shows the Stats above the board, in a narrow or tall window.
Strip {
    id: strip

    required property Seat seat
    readonly property TileHeading heading: TileHeading {
        seat: strip.seat
    }
    // The strip counts hints and shuffles only in a mode without props, because props have buttons that count them.
    readonly property bool countsHelp: seat.game.hints >= 0 && seat.game.props.length === 0

    objectName: "strip"
    height: rowY + (seat.clock.limit > 0 ? 56 : 44)
    title: heading.title
    subtitle: heading.subtitle

    stats: [
        LampStat {
            game: strip.seat.game
        },
        Stat {
            label: qsTr("Score")
            value: Names.number(strip.seat.game.score)
            leastWidth: 64
            visible: strip.seat.game.secondsToBeat < 0
        },
        Stat {
            visible: strip.countsHelp
            label: qsTr("Hints")
            value: String(strip.seat.game.hints)
        },
        Stat {
            visible: strip.countsHelp
            label: qsTr("Shuffles")
            value: String(strip.seat.game.shuffles)
        },
        Stat {
            label: qsTr("Pairs")
            value: String(strip.seat.game.pairsLeft)
        },
        Stat {
            visible: strip.seat.game.secondsToBeat >= 0
            label: qsTr("To beat")
            value: Names.time(strip.seat.game.secondsToBeat)
        },
        TimeStat {
            clock: strip.seat.clock
            leastWidth: 58
        }
    ]

    ComboMeter {
        id: combo

        x: strip.freeEnd - width
        y: strip.rowY - 1
        width: 48
        clock: strip.seat.clock
    }

    ShiftSign {
        x: strip.freeStart
        y: strip.rowY + 3
        width: (combo.visible ? combo.x - 6 : strip.freeEnd) - x
        visible: width >= height
        shift: strip.seat.game.shift
    }

    TimeBar {
        x: 16
        y: strip.rowY + 43
        width: parent.width - 32
        clock: strip.seat.clock
    }
}
