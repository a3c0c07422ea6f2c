import QtQuick
import Lianliankan

Strip {
    id: strip

    readonly property bool hasLamp: Game.lamp !== Game.Off
    readonly property string stage: {
        if (Game.singleBoard)
            return Game.day || BoardModel.columns + "×" + BoardModel.rows;
        return Game.lastLevel > 0 ? qsTr("Level %1 of %2").arg(Game.level).arg(Game.lastLevel) : qsTr("Level %1").arg(Game.level);
    }

    function allowance(count: int): string {
        return count < 0 ? "∞" : String(count);
    }

    objectName: "strip"
    height: rowY + (Clock.limit > 0 ? 56 : 44)
    title: Names.of(Game.mode) + (Game.mode === "arcade" ? " · " + Names.of(Game.difficulty) : "")
    subtitle: Game.setsRecord ? stage : stage + " · " + qsTr("unranked")

    stats: [
        Stat {
            visible: strip.hasLamp
            label: qsTr("Can I still win?")
            color: Game.lamp === Game.Winnable ? "#8FE8B8" : Game.lamp === Game.Lost ? "#FF9480" : Theme.gold
            value: Game.lamp === Game.Winnable ? qsTr("Yes") : Game.lamp === Game.Lost ? qsTr("No") : Game.lamp === Game.Unsure ? qsTr("Not sure") : "…"
            onValueChanged: {
                if (Game.lamp === Game.Lost)
                    Notices.spoken(label + " " + value);
            }
        },
        Stat {
            label: qsTr("Score")
            value: Names.number(Game.score)
            leastWidth: 64
        },
        Stat {
            visible: !strip.hasLamp
            label: qsTr("Hints")
            value: strip.allowance(Game.hints)
        },
        Stat {
            visible: !strip.hasLamp
            label: qsTr("Shuffles")
            value: strip.allowance(Game.shuffles)
        },
        Stat {
            label: qsTr("Pairs")
            value: String(Game.pairsLeft)
        },
        Stat {
            label: qsTr("Time")
            value: Clock.limit > 0 ? qsTr("%1 s").arg(Clock.seconds) : Names.time(Clock.seconds)
            color: Clock.urgent ? "#FF9480" : Theme.ivory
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
            name: "shift-" + (Game.shift || "none")
            color: Theme.ivory
        }
        Label {
            id: shiftName

            x: 39
            width: parent.width - x
            height: parent.height
            visible: width >= 84
            text: Names.shift(Game.shift)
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
        visible: Clock.limit > 0
        color: "#33FFF9EA"

        Rectangle {
            objectName: "timeBar"
            width: Math.round(parent.width * Math.min(1, Clock.seconds / Math.max(1, Clock.limit)))
            height: parent.height
            radius: parent.radius
            color: Clock.urgent ? "#FF6A50" : Theme.gold
        }
    }
}
