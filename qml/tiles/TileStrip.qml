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
    readonly property bool isRescue: seat.game.goal === "rescue"
    readonly property bool hasGoal: isRescue || seat.game.goal === "chain"
    // Where the player has asked for more Stats than a narrow strip holds, the par and then the pairs give way.
    readonly property int askedStats: isStacked ? Number(seat.game.lamp !== TileGame.Off) + Number(seat.game.openPairs >= 0) : 0
    // The sliding's sign and the combo's meter take what room the Stats leave.
    readonly property int freeStart: counts.x + counts.width + layout.gap
    readonly property int freeEnd: conditions.x - layout.gap
    // Stats that are too wide for the strip are all squeezed alike.
    readonly property real squeeze: {
        const stats = [goal.item, ghost.item, score, pairs, ...Array.from(conditions.children)].filter(stat => stat?.visible);
        const excess = stats.reduce((sum, stat) => sum + stat.fullWidth, counts.x + (stats.length - 1) * layout.gap) - width;
        return excess > 0 ? Math.min(1, excess / stats.reduce((sum, stat) => sum + stat.fullWidth - stat.squeezedWidth, 0)) : 0;
    }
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
        y: Math.round((strip.isStacked ? 5 : 6) * strip.unit)
        width: strip.isStacked ? strip.width - 2 * x : Math.max(Math.round(230 * strip.unit), subtitle.leastWidth)
        columns: strip.isStacked ? 2 : 1
        columnSpacing: strip.inset
        verticalItemAlignment: Grid.AlignVCenter

        Accessible.role: Accessible.StaticText
        Accessible.name: strip.heading.title + ", " + strip.heading.subtitle

        FittedLabel {
            id: title

            width: Math.min(fullWidth, strip.isStacked ? Math.max(leastWidth, words.width - strip.inset - subtitle.leastWidth) : words.width)
            height: Math.round((strip.isStacked ? 17 : 21) * strip.unit)
            text: strip.heading.title
            color: Theme.gold
            size: Math.round(15 * strip.unit)
            font.bold: true
        }
        FittedLabel {
            id: subtitle

            width: words.width - (strip.isStacked ? title.width + strip.inset : 0)
            height: Math.round(16 * strip.unit)
            text: strip.heading.subtitle
            color: Theme.mist
            size: Math.round(12 * strip.unit)
        }
    }

    Row {
        id: counts

        x: strip.isStacked ? strip.layout.gap : words.x + words.width
        y: strip.rowY

        // A goal or a ghost matters more than the score, and there is not always room for both.
        PartLoader {
            id: goal

            file: "GoalStat.qml"
            isWanted: strip.hasGoal
            seat: strip.seat
            layout: strip.layout
            properties: ({
                    "leastWidth": Qt.binding(() => (strip.isRescue ? 76 : 112) * strip.unit),
                    "squeeze": Qt.binding(() => strip.squeeze)
                })
        }
        PartLoader {
            id: ghost

            file: "GhostStat.qml"
            isWanted: strip.seat.clock.hasGhost
            seat: strip.seat
            layout: strip.layout
            properties: ({
                    "squeeze": Qt.binding(() => strip.squeeze)
                })
        }
        Stat {
            id: score

            visible: !strip.hasGoal && !strip.seat.clock.hasGhost
            leastWidth: 76 * unit
            squeeze: strip.squeeze
            //: A label for the player's points.
            label: qsTr("Score")
            value: Names.number(strip.seat.game.score)
            unit: strip.unit
        }
        Stat {
            id: pairs

            visible: strip.askedStats < 2 || !strip.seat.clock.hasGhost
            leastWidth: 64 * unit
            squeeze: strip.squeeze
            label: {
                if (strip.isRescue)
                    //: A label for the number of pairs that the player may still take.
                    return qsTr("Matches left");
                //: A label for the number of pairs on the board.
                return qsTr("Pairs left");
            }
            value: String(strip.isRescue ? strip.seat.game.matchesLeft : strip.seat.game.pairsLeft)
            unit: strip.unit
        }
    }

    ShiftSign {
        id: sign

        x: strip.freeStart
        y: strip.rowY + Math.round(3 * unit)
        width: (combo.visible ? combo.x - strip.layout.gap : strip.freeEnd) - x
        visible: width >= height && !keys.isWanted
        shift: strip.seat.game.shift
        unit: strip.unit
    }

    PartLoader {
        id: keys

        anchors.fill: sign
        visible: isWanted && width >= 44 * strip.unit
        file: "KeysSign.qml"
        isWanted: strip.seat.game.keysLeft > 0
        seat: strip.seat
        layout: strip.layout
    }

    ComboMeter {
        id: combo

        x: strip.freeEnd - width
        y: strip.rowY
        width: Math.max(Math.round(56 * unit), leastWidth)
        // A ghost's words and bars need the meter's room.
        visible: clock.combo > 0 && x >= strip.freeStart && !(clock.hasGhost && strip.isStacked)
        showsTimeLeft: !strip.seat.game.isRelaxed && !clock.hasGhost
        clock: strip.seat.clock
        unit: strip.unit
    }

    Row {
        id: conditions

        x: strip.width - width - strip.layout.gap
        y: strip.rowY
        spacing: strip.layout.gap

        LampStat {
            squeeze: strip.squeeze
            game: strip.seat.game
            unit: strip.unit
        }
        OpenPairsStat {
            squeeze: strip.squeeze
            game: strip.seat.game
            unit: strip.unit
        }
        ParStat {
            visible: seconds >= 0 && strip.askedStats === 0
            squeeze: strip.squeeze
            seconds: strip.seat.parSeconds
            unit: strip.unit
        }
        TimeStat {
            visible: !strip.seat.game.isRelaxed
            leastWidth: 60 * unit
            squeeze: strip.squeeze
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

    PartLoader {
        anchors.fill: bar
        file: "StarMark.qml"
        isWanted: strip.seat.game.mode === "journey" && strip.seat.game.starSeconds > 0
        seat: strip.seat
        layout: strip.layout
    }

    // A game with a ghost has no time limit, so the race takes the place of the time bar.
    PartLoader {
        x: bar.x
        y: bar.y - Math.round(2 * strip.unit)
        width: bar.width
        file: "GhostBars.qml"
        isWanted: strip.seat.clock.hasGhost
        seat: strip.seat
        layout: strip.layout
    }
}
