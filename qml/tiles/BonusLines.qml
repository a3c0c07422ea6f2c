pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// These lines of a result show a cleared level's bonuses one by one, above the score to which they add.
ColumnLayout {
    id: lines

    required property Seat seat
    // Rush pays only the last bonus, for the level's number. Other modes pay only the first three.
    readonly property bool paysLevel: seat.game.bonusPoints[3] > 0
    property real linesShown

    function labelOf(bonus: int, count: int): string {
        switch (bonus) {
        case 0:
            //: %1 is a number of seconds.
            return qsTr("Seconds left: %1").arg(count);
        case 1:
            //: %1 is a number of hints.
            return qsTr("Unused hints: %1").arg(count);
        case 2:
            //: %1 is a number of shuffles.
            return qsTr("Unused shuffles: %1").arg(count);
        default:
            //: %1 is the number of a level.
            return qsTr("Level %1").arg(count);
        }
    }

    spacing: Theme.scaled(2)

    Layout.fillHeight: false

    NumberAnimation on linesShown  {
        to: 3
        duration: 900 * Theme.motion
    }

    Repeater {
        model: lines.seat.game.bonusPoints.length

        Figure {
            required property int index

            visible: (index === 3) === lines.paysLevel && !(index === 0 && lines.seat.game.isRelaxed)
            opacity: Math.max(0, Math.min(1, lines.linesShown - index % 3))
            label: lines.labelOf(index, lines.seat.game.bonusCounts[index] ?? 0)
            value: "+" + Names.number(lines.seat.game.bonusPoints[index] ?? 0)
        }
    }

    Figure {
        //: A label for the player's points.
        label: qsTr("Score")
        value: Names.number(lines.seat.game.score)
        strong: true
    }
}
