import QtQuick
import Lianliankan

// The figures that all seats of Together share, beside the board on a wide page.
ClockCard {
    id: side

    required property PageLayout layout
    readonly property real unit: layout.unit
    readonly property int padding: Math.round((layout.isLow ? 6 : 10) * unit)
    readonly property int innerWidth: width - 2 * padding
    readonly property int statWidth: layout.isLow ? innerWidth / 2 : innerWidth

    // A run of matches takes the heading's place while it lasts.
    RoundHeading {
        x: side.padding
        y: side.padding
        width: side.innerWidth
        visible: !combo.visible
        seat: side.seat
        unit: side.unit
        horizontalAlignment: Text.AlignHCenter
    }
    ComboMeter {
        id: combo

        x: side.padding
        y: side.padding
        width: side.innerWidth
        clock: side.seat.clock
        unit: side.unit
        size: (side.layout.isLow ? 22 : 26) * unit
    }
    Grid {
        x: side.padding
        y: bar.y - height - Math.round(2 * side.unit)
        columns: side.layout.isLow ? 2 : 1
        rowSpacing: Math.round(4 * side.unit)

        Stat {
            width: side.statWidth
            label: qsTranslate("TileSides", "Pairs left")
            value: String(side.seat.game.pairsLeft)
            unit: side.unit
            size: 20 * unit
        }
        TimeStat {
            width: side.statWidth
            clock: side.seat.clock
            unit: side.unit
            size: (side.layout.isLow ? 20 : 34) * unit
        }
    }
    TimeBar {
        id: bar

        x: side.padding
        y: side.height - side.padding - height
        width: side.innerWidth
        height: Math.round((side.layout.isLow ? 5 : 8) * side.unit)
        clock: side.seat.clock
    }
}
