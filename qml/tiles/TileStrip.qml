import QtQuick
import Lianliankan

Strip {
    id: strip

    required property Seat seat
    readonly property bool hasLamp: seat.game.lamp !== TileGame.Off
    readonly property string stage: {
        if (strip.seat.game.singleBoard)
            return strip.seat.game.day || strip.seat.board.columns + "×" + strip.seat.board.rows;
        return strip.seat.game.lastLevel > 0 ? qsTr("Level %1 of %2").arg(strip.seat.game.level).arg(strip.seat.game.lastLevel) : qsTr("Level %1").arg(strip.seat.game.level);
    }

    function allowance(count: int): string {
        return count < 0 ? "∞" : String(count);
    }

    objectName: "strip"
    height: rowY + (seat.clock.limit > 0 ? 56 : 44)
    title: Modes.nameOf(seat.game.mode) + (seat.game.mode === "arcade" ? " · " + Names.of(seat.game.difficulty) : "")
    subtitle: seat.game.setsRecord ? stage : stage + " · " + qsTr("unranked")

    stats: [
        Stat {
            visible: strip.hasLamp
            label: qsTr("Can I still win?")
            color: strip.seat.game.lamp === TileGame.Winnable ? "#8FE8B8" : strip.seat.game.lamp === TileGame.Lost ? "#FF9480" : Theme.gold
            value: strip.seat.game.lamp === TileGame.Winnable ? qsTr("Yes") : strip.seat.game.lamp === TileGame.Lost ? qsTr("No") : strip.seat.game.lamp === TileGame.Unsure ? qsTr("Not sure") : "…"
            onValueChanged: {
                if (strip.seat.game.lamp === TileGame.Lost)
                    Notices.spoken(label + " " + value);
            }
        },
        Stat {
            label: qsTr("Score")
            value: Names.number(strip.seat.game.score)
            leastWidth: 64
        },
        Stat {
            visible: !strip.hasLamp
            label: qsTr("Hints")
            value: strip.allowance(strip.seat.game.hints)
        },
        Stat {
            visible: !strip.hasLamp
            label: qsTr("Shuffles")
            value: strip.allowance(strip.seat.game.shuffles)
        },
        Stat {
            label: qsTr("Pairs")
            value: String(strip.seat.game.pairsLeft)
        },
        Stat {
            label: qsTr("Time")
            value: strip.seat.clock.limit > 0 ? qsTr("%1 s").arg(strip.seat.clock.seconds) : Names.time(strip.seat.clock.seconds)
            color: strip.seat.clock.urgent ? "#FF9480" : Theme.ivory
            leastWidth: 58
        }
    ]

    Item {
        x: strip.freeStart
        y: strip.rowY + 3
        width: strip.freeEnd - x
        height: 32

        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Shift: %1").arg(shiftName.text)

        Icon {
            size: 32
            name: "shift-" + (strip.seat.game.shift || "none")
            color: Theme.ivory
        }
        Label {
            id: shiftName

            x: 39
            width: parent.width - x
            height: parent.height
            visible: width >= 84
            text: Names.shift(strip.seat.game.shift)
            color: Theme.ivory
            wrapMode: Text.Wrap
            font.pixelSize: Theme.smallSize
        }
    }

    Rectangle {
        x: 16
        y: strip.rowY + 42
        width: parent.width - 32
        height: 6
        radius: 3
        visible: strip.seat.clock.limit > 0
        color: "#33FFF9EA"

        Rectangle {
            objectName: "timeBar"
            width: Math.round(parent.width * Math.min(1, strip.seat.clock.seconds / Math.max(1, strip.seat.clock.limit)))
            height: parent.height
            radius: parent.radius
            color: strip.seat.clock.urgent ? "#FF6A50" : Theme.gold
        }
    }
}
