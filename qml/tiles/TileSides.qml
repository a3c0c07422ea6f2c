pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// TileSides shows the Stats on both sides of the board, on a wide page. The heading and the score or the goal are on the
// left, and the clock and all that only some games have are on the right.
Item {
    id: sides

    required property Seat seat
    required property PageLayout layout
    // The combo's meter gives way to anything that reaches above `freeEnd`, such as a tip.
    required property int freeEnd
    readonly property real unit: layout.unit
    readonly property bool isLow: layout.isLow
    readonly property bool isRescue: seat.game.goal === "rescue"
    readonly property int figuresEnd: about.y + about.height
    // The right side is free below `freeStart`, which leaves room for the combo's meter even while there is no combo.
    readonly property int freeStart: combo.y + combo.height + layout.gap
    readonly property TileHeading heading: TileHeading {
        seat: sides.seat
    }

    objectName: "sides"
    width: layout.width
    height: layout.height

    SideCard {
        id: about

        x: sides.layout.figures.x
        y: sides.layout.figures.y
        width: sides.layout.figures.width
        leastHeight: sides.layout.figures.height
        unit: sides.unit
        isCompact: sides.isLow

        Column {
            Accessible.role: Accessible.StaticText
            Accessible.name: sides.heading.title + ", " + sides.heading.subtitle

            FittedLabel {
                width: about.inner
                height: isWrapped ? contentHeight : Math.round(22 * sides.unit)
                text: sides.heading.title
                horizontalAlignment: Text.AlignHCenter
                color: Theme.gold
                size: Math.round(16 * sides.unit)
                font.bold: true
            }
            // The subtitle always has room for two lines, so that a longer one does not move the score.
            Label {
                width: about.inner
                height: Math.max(2, lineCount) * lineHeight
                text: sides.heading.subtitle
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignTop
                wrapMode: Text.Wrap
                elide: Text.ElideNone
                lineHeightMode: Text.FixedHeight
                lineHeight: Math.round(16 * sides.unit)
                color: Theme.mist
                font.pixelSize: Math.round(12 * sides.unit)
            }
        }
        Grid {
            columns: sides.isLow ? 2 : 1
            rowSpacing: sides.layout.gap

            PartLoader {
                id: goal

                width: sides.isLow && sides.isRescue ? 0.44 * about.inner : about.inner
                file: "GoalStat.qml"
                isWanted: sides.isRescue || sides.seat.game.goal === "chain"
                seat: sides.seat
                layout: sides.layout
            }
            Stat {
                visible: !goal.isWanted
                width: sides.isLow ? 0.54 * about.inner : about.inner
                //: A label for the player's points.
                label: qsTr("Score")
                value: Names.number(sides.seat.game.score)
                unit: sides.unit
                // Side by side, a long score is set smaller, to stay within its half.
                size: (sides.isLow ? (value.length > 7 ? 13 : 17) : 24) * unit
            }
            Stat {
                // Side by side, a Chain's goal needs the whole width.
                visible: !(sides.isLow && sides.seat.game.goal === "chain")
                width: sides.isLow ? (sides.isRescue ? 0.56 : 0.46) * about.inner : about.inner
                label: {
                    if (sides.isRescue)
                        //: A label for the number of pairs that the player may still take.
                        return qsTr("Matches left");
                    //: A label for the number of pairs on the board.
                    return qsTr("Pairs left");
                }
                value: String(sides.isRescue ? sides.seat.game.matchesLeft : sides.seat.game.pairsLeft)
                unit: sides.unit
                size: (sides.isLow ? 17 : 20) * unit
            }
        }
    }

    SideCard {
        id: conditions

        x: sides.layout.rightSide.x
        y: sides.layout.rightSide.y
        width: sides.layout.rightSide.width
        unit: sides.unit
        isCompact: sides.isLow
        color: sides.seat.clock.frozenSeconds > 0 ? Theme.frozenGlass : sides.seat.clock.urgent ? Theme.urgentGlass : Theme.glass

        TimeStat {
            visible: !sides.seat.game.isRelaxed
            width: conditions.inner
            clock: sides.seat.clock
            unit: sides.unit
            size: (sides.isLow ? 22 : 36) * unit
        }
        // The third star's mark has a line of words under the bar.
        Item {
            width: conditions.inner
            height: bar.height + (star.isWanted && !sides.isLow ? Math.round(20 * sides.unit) : 0)
            visible: sides.seat.clock.limit > 0

            TimeBar {
                id: bar

                width: parent.width
                height: Math.round((sides.isLow ? 5 : 8) * sides.unit)
                clock: sides.seat.clock
            }
            PartLoader {
                id: star

                anchors.fill: bar
                file: "StarMark.qml"
                isWanted: sides.seat.game.mode === "journey" && sides.seat.game.starSeconds > 0
                seat: sides.seat
                layout: sides.layout
            }
        }
        PartLoader {
            width: conditions.inner
            file: "GhostRace.qml"
            isWanted: sides.seat.clock.hasGhost
            seat: sides.seat
            layout: sides.layout
        }
        PartLoader {
            id: keys

            width: conditions.inner
            file: "KeysSign.qml"
            isWanted: sides.seat.game.keysLeft > 0
            seat: sides.seat
            layout: sides.layout
        }
        ShiftSign {
            width: conditions.inner
            visible: !keys.isWanted
            shift: sides.seat.game.shift
            unit: sides.unit
        }
        PartLoader {
            width: conditions.inner
            file: "OptionalStats.qml"
            isWanted: sides.seat.parSeconds >= 0 || sides.seat.game.openPairs >= 0 || sides.seat.game.lamp !== TileGame.Off
            seat: sides.seat
            layout: sides.layout
        }
    }

    SideCard {
        id: combo

        x: conditions.x
        y: conditions.y + conditions.height + sides.layout.gap
        width: conditions.width
        height: Math.round((sides.isLow ? 44 : 76) * sides.unit)
        visible: sides.seat.clock.combo > 0 && y + height <= sides.freeEnd
        unit: sides.unit
        isCompact: sides.isLow

        Repeater {
            model: combo.visible ? 1 : 0

            ComboMeter {
                width: combo.inner
                showsTimeLeft: !sides.seat.game.isRelaxed
                clock: sides.seat.clock
                unit: sides.unit
                size: (sides.isLow ? 23 : 32) * unit
            }
        }
    }
}
