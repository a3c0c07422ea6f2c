import QtQuick
import Lianliankan

// The figures that all seats of Together share, in a strip above the board on a narrow page.
ClockCard {
    id: strip

    required property PageLayout layout
    readonly property real unit: layout.unit
    readonly property int inset: Math.round(10 * unit)

    RoundHeading {
        x: strip.inset
        anchors.verticalCenter: stats.verticalCenter
        width: stats.x - x - strip.layout.gap
        seat: strip.seat
        unit: strip.unit
    }
    Row {
        id: stats

        x: strip.width - width - strip.inset
        y: Math.round((bar.y - height) / 2)
        spacing: 2 * strip.layout.gap

        ComboMeter {
            width: Math.max(Math.round(60 * unit), leastWidth)
            clock: strip.seat.clock
            unit: strip.unit
        }
        Stat {
            width: Math.min(fullWidth, Math.max(squeezedWidth, Math.round(0.23 * strip.width)))
            label: qsTranslate("TileSides", "Pairs left")
            value: String(strip.seat.game.pairsLeft)
            unit: strip.unit
        }
        TimeStat {
            width: Math.min(fullWidth, Math.max(squeezedWidth, Math.round(strip.width / 6)))
            leastWidth: 60 * unit
            clock: strip.seat.clock
            unit: strip.unit
        }
    }
    TimeBar {
        id: bar

        x: strip.inset
        y: strip.height - 2 * height
        width: strip.width - 2 * x
        height: Math.round(4.5 * strip.unit)
        clock: strip.seat.clock
    }
}
