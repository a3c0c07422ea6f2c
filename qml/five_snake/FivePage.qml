import QtQuick
import Lianliankan

// This page shows a game of Five & Snake.
GamePage {
    id: page

    readonly property PageLayout layout: PageLayout {
        width: page.width
        height: page.height
    }
    // The board is square, so it may be larger under a strip even where a board of tiles is larger between the sides.
    readonly property bool isWide: layout.isWide && layout.board.width >= height - 84 * layout.unit
    readonly property string panel: App.paused ? "../shell/PausePanel.qml" : FiveSnake.isOver ? "FiveResultPanel.qml" : ""
    readonly property string status: {
        switch (FiveSnake.stage) {
        case FiveSnake.PlayerTurn:
            return qsTr("Your turn. You play black.");
        case FiveSnake.OpponentTurn:
            //: White is the opponent, who plays the white stones.
            return qsTr("White is thinking…");
        case FiveSnake.GomokuWon:
            return qsTr("Five in a row! Now for the snake.");
        case FiveSnake.GomokuDrawn:
            return qsTr("The board is full. The round starts again.");
        case FiveSnake.Ready:
            return qsTr("Press an arrow key, or swipe, to set off.");
        case FiveSnake.Countdown:
        case FiveSnake.Running:
            //: %1 names four keys, such as "W A S D".
            return keyNames.steering ? qsTr("Steer with the arrow keys, %1 or a swipe.").arg(keyNames.steering) : qsTr("Steer with the arrow keys or a swipe.");
        case FiveSnake.RoundWon:
            return qsTr("Round won! Back to Gomoku.");
        default:
            return ending;
        }
    }
    readonly property bool isBetweenStages: [FiveSnake.GomokuWon, FiveSnake.GomokuDrawn, FiveSnake.RoundWon].includes(FiveSnake.stage)

    messageArea: isWide ? layout.messages : Qt.rect(0, 0, width, height)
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

    FiveFigures {
        id: figures

        objectName: "figures"
        x: page.isWide ? page.layout.figures.x : Math.round((page.width - width) / 2)
        y: page.layout.figures.y
        width: page.isWide ? page.layout.figures.width : page.layout.stripWidth
        isWide: page.isWide
        unit: page.layout.unit
    }

    // What to do next is said on the right side, or else under the figures.
    Rectangle {
        id: statusCard

        readonly property int padding: Math.round((page.isWide ? 10 : 4) * page.layout.unit)

        x: page.isWide ? page.layout.rightSide.x : figures.x
        y: page.isWide ? figures.y : figures.y + figures.height + 4
        width: figures.width
        // Above the board the height is fixed, so that a longer sentence does not move the stones.
        height: 2 * padding + (page.isWide ? statusText.implicitHeight : Math.round((page.layout.isLow ? 18 : 22) * Theme.scale * (width < Theme.scaled(380) ? 2 : 1)))
        radius: 12
        color: Theme.glass
        border.color: page.isBetweenStages ? Theme.gold : Theme.glassEdge

        Paragraph {
            id: statusText

            objectName: "status"
            anchors.centerIn: parent
            width: statusCard.width - 2 * statusCard.padding
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: page.isWide ? Math.max(Theme.textSize, Math.round(14 * page.layout.unit)) : Theme.textSize
            text: page.status
            color: page.isBetweenStages ? Theme.gold : Theme.ivory
            font.bold: page.isBetweenStages
            lineHeight: 1
        }
    }

    FiveBoard {
        id: board

        x: page.isWide ? page.layout.board.x : 0
        y: page.isWide ? 0 : statusCard.y + statusCard.height
        width: page.width - 2 * x
        height: page.height - y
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
        y: Math.round(Math.min(board.y + (board.height - height) / 2, page.height - height - 4))
        // The panel is invisible while a dialog is open, because its edges would show around the dialog.
        opacity: App.hasDialog ? 0 : 1
        focus: page.panel !== ""
        source: page.panel
    }
}
