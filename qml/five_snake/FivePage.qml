import QtQuick
import Lianliankan

// This page shows a game of Five & Snake.
GamePage {
    id: page

    readonly property bool countsRounds: FiveSnake.variant === "loop"
    readonly property string panel: App.paused ? "../shell/PausePanel.qml" : FiveSnake.isOver ? "FiveResultPanel.qml" : ""
    readonly property string status: {
        switch (FiveSnake.stage) {
        case FiveSnake.PlayerTurn:
            return qsTr("Your turn. You play black.");
        case FiveSnake.OpponentTurn:
            return qsTr("White is thinking…");
        case FiveSnake.GomokuWon:
            return qsTr("Five in a row! Now for the snake.");
        case FiveSnake.GomokuDrawn:
            return qsTr("The board is full. The round starts again.");
        case FiveSnake.Ready:
            return qsTr("Press an arrow key, or swipe, to set off.");
        case FiveSnake.Countdown:
        case FiveSnake.Running:
            return keyNames.steering ? qsTr("Steer with the arrow keys, %1 or a swipe.").arg(keyNames.steering) : qsTr("Steer with the arrow keys or a swipe.");
        case FiveSnake.RoundWon:
            return qsTr("Round won! Back to Gomoku.");
        default:
            return ending;
        }
    }
    readonly property bool isBetweenStages: [FiveSnake.GomokuWon, FiveSnake.GomokuDrawn, FiveSnake.RoundWon].includes(FiveSnake.stage)

    ending: {
        switch (FiveSnake.stage) {
        case FiveSnake.GomokuLost:
            return qsTr("White made five in a row.");
        case FiveSnake.HitWall:
            return qsTr("The snake hit the wall.");
        case FiveSnake.HitObstacle:
            return qsTr("The snake hit a stone.");
        case FiveSnake.HitItself:
            return qsTr("The snake bit itself.");
        case FiveSnake.CourseCleared:
            return qsTr("The snake has filled the whole course.");
        default:
            return "";
        }
    }
    onStatusChanged: {
        if (FiveSnake.stage > FiveSnake.OpponentTurn && !FiveSnake.isOver)
            Notices.spoken(status);
    }

    KeyNames {
        id: keyNames
    }

    Strip {
        id: strip

        title: Modes.nameOf("five-snake")
        subtitle: Names.withRank(Names.of(FiveSnake.variant) + " · " + Names.of(FiveSnake.opponent))

        stats: [
            Stat {
                label: qsTr("Speed")
                value: String(FiveSnake.speed)
            },
            Stat {
                label: page.countsRounds ? qsTr("Rounds won") : qsTr("Score")
                value: Names.number(page.countsRounds ? FiveSnake.roundsWon : FiveSnake.score)
            }
        ]

        Paragraph {
            objectName: "status"
            x: strip.freeStart
            y: strip.rowY + Math.round((38 - height) / 2)
            width: strip.freeEnd - x
            horizontalAlignment: strip.isStacked ? Text.AlignLeft : Text.AlignHCenter
            font.pixelSize: width < 280 ? Theme.smallSize : Theme.textSize
            text: page.status
            color: page.isBetweenStages ? Theme.gold : Theme.ivory
            font.bold: page.isBetweenStages
            lineHeight: 1
        }
    }

    FiveBoard {
        y: strip.y + strip.height
        width: parent.width
        height: parent.height - y
        focus: isPlayable
        isPlayable: page.panel === ""
        // The snake is paused when a menu or another window takes the keys that steer it.
        onActiveFocusChanged: {
            if (!activeFocus && App.needsKeyboard)
                App.paused = true;
        }
    }

    Loader {
        // `cause` is the cell where the game ended. The result panel goes to the other side of the page.
        readonly property point cause: FiveSnake.isGomoku ? FiveSnake.lastStone : Snake.cells[0] ?? Qt.point(0, 0)

        objectName: "panel"
        x: App.paused ? Math.round((parent.width - width) / 2) : 2 * cause.x < FiveSnake.size ? parent.width - width - 12 : 12
        y: strip.placeFor(height)
        // The panel is invisible while a dialog is open, because its edges would show around the dialog.
        opacity: App.hasDialog ? 0 : 1
        focus: page.panel !== ""
        source: page.panel
    }
}
