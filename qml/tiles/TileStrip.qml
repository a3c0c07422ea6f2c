import QtQuick
import Lianliankan

// This strip shows the Stats above the board, on a narrow or tall page. The score, the pairs and the clock have fixed
// places, and what only some games have shares the room between them.
Rectangle {
    id: strip

    required property Seat seat
    required property PageLayout layout
    readonly property real unit: layout.unit
    readonly property bool isStacked: layout.stacksStrip
    readonly property int inset: Math.round(10 * unit)
    readonly property int rowY: Math.round((isStacked ? 24 : 4) * unit)
    // The sliding's sign and the combo's meter take what room the Stats leave.
    readonly property int freeStart: counts.x + counts.width + layout.gap
    readonly property int freeEnd: conditions.x - layout.gap
    readonly property TileHeading heading: TileHeading {
        seat: strip.seat
    }

    objectName: "strip"
    x: layout.figures.x
    y: layout.figures.y
    width: layout.figures.width
    height: layout.figures.height
    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    Grid {
        id: words

        x: strip.inset
        y: Math.round((strip.isStacked ? 3 : 6) * strip.unit)
        width: strip.isStacked ? strip.width - 2 * x : Math.round(230 * strip.unit)
        columns: strip.isStacked ? 2 : 1
        columnSpacing: strip.inset
        verticalItemAlignment: Grid.AlignVCenter

        Accessible.role: Accessible.StaticText
        Accessible.name: strip.heading.title + ", " + strip.heading.subtitle

        Label {
            id: title

            height: Math.round(21 * strip.unit)
            text: strip.heading.title
            color: Theme.gold
            font.pixelSize: Math.round(15 * strip.unit)
            font.bold: true
        }
        Label {
            width: words.width - (strip.isStacked ? title.width + strip.inset : 0)
            height: Math.round(16 * strip.unit)
            text: strip.heading.subtitle
            color: Theme.mist
            font.pixelSize: Math.round(12 * strip.unit)
        }
    }

    Row {
        id: counts

        x: strip.isStacked ? strip.layout.gap : words.x + words.width
        y: strip.rowY

        // A time to beat matters more than the score, and there is not always room for both.
        Stat {
            readonly property bool hasTimeToBeat: strip.seat.game.secondsToBeat >= 0

            leastWidth: 76 * unit
            label: hasTimeToBeat ? qsTr("Time to beat") : qsTr("Score")
            value: hasTimeToBeat ? Names.time(strip.seat.game.secondsToBeat) : Names.number(strip.seat.game.score)
            unit: strip.unit
        }
        Stat {
            leastWidth: 64 * unit
            label: qsTr("Pairs left")
            value: String(strip.seat.game.pairsLeft)
            unit: strip.unit
        }
    }

    ShiftSign {
        x: strip.freeStart
        y: strip.rowY + Math.round(3 * unit)
        width: (combo.visible ? combo.x - strip.layout.gap : strip.freeEnd) - x
        visible: width >= height
        shift: strip.seat.game.shift
        unit: strip.unit
    }

    ComboMeter {
        id: combo

        x: strip.freeEnd - width
        y: strip.rowY
        width: Math.round(56 * unit)
        visible: clock.combo > 0 && x >= strip.freeStart
        showsTimeLeft: !strip.seat.game.isRelaxed
        clock: strip.seat.clock
        unit: strip.unit
    }

    Row {
        id: conditions

        x: strip.width - width - strip.layout.gap
        y: strip.rowY
        spacing: strip.layout.gap

        LampStat {
            game: strip.seat.game
            unit: strip.unit
        }
        OpenPairsStat {
            game: strip.seat.game
            unit: strip.unit
        }
        TimeStat {
            visible: !strip.seat.game.isRelaxed
            leastWidth: 60 * unit
            clock: strip.seat.clock
            unit: strip.unit
        }
    }

    TimeBar {
        x: strip.inset
        y: strip.height - 2 * height
        width: strip.width - 2 * x
        height: Math.round(4.5 * strip.unit)
        clock: strip.seat.clock
    }
}
