pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These lines of a result show a cleared level's bonuses one by one, above the best time, longest combo and score.
Column {
    id: lines

    required property Seat seat
    readonly property list<string> labels: [qsTr("Seconds left: %1"), qsTr("Hints in hand: %1"), qsTr("Shuffles in hand: %1"), qsTr("Level %1")]
    // Rush pays only the last bonus, for the level's number. Other modes pay only the first three.
    readonly property bool paysLevel: seat.game.bonusPoints[3] > 0
    property real linesShown

    width: parent?.width ?? 0
    spacing: 3

    NumberAnimation on linesShown  {
        to: 3
        duration: 900 * Theme.motion
    }

    Repeater {
        model: lines.seat.game.bonusPoints.length

        Figure {
            required property int index
            readonly property string pattern: lines.labels[index]

            visible: (index === 3) === lines.paysLevel
            opacity: Math.max(0, Math.min(1, lines.linesShown - index % 3))
            label: pattern.arg(lines.seat.game.bonusCounts[index] ?? 0)
            value: "+" + Names.number(lines.seat.game.bonusPoints[index] ?? 0)
        }
    }

    Figure {
        visible: lines.seat.game.phase !== TileGame.TimeUp && lines.seat.game.phase !== TileGame.NoMoves && lines.seat.game.bestSeconds >= 0
        label: lines.seat.game.isBestTime ? qsTr("New best time!") : qsTr("Best time")
        value: Names.time(lines.seat.game.bestSeconds)
    }

    Figure {
        visible: lines.seat.game.longestCombo > 1 && (lines.Window.height >= 480 || lines.seat.game.bonusPoints.length === 0)
        label: qsTr("Longest combo")
        value: "×" + lines.seat.game.longestCombo
    }

    Figure {
        label: qsTr("Score")
        value: Names.number(lines.seat.game.score)
        strong: true
    }
}
