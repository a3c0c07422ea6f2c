pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page is the lesson: a card that says what to do, above an ordinary board with very few tiles.
GamePage {
    id: page

    readonly property Seat seat: Seat {
    }
    readonly property bool isFinished: seat.game.phase === TileGame.Won && !lastLine.running
    readonly property int margin: height < Theme.scaled(420) ? 6 : 16
    // Messages show under the board. Their room is kept free, so that they never cover a tile.
    readonly property int messageRoom: Theme.scaled(width < Theme.scaled(520) ? 44 : 30)
    // Every step has the tile size that suits four columns and three rows, which is the largest of the boards.
    readonly property int tileWidth: Math.min(130, width / 4.7, (height - card.height - 2 * margin - messageRoom) / 4.1)
    readonly property int boardHeight: Math.ceil(4.1 * tileWidth)

    messageArea: Qt.rect(0, 0, width, Math.min(height, board.y + board.height + messageRoom + margin))

    // Esc skips the lesson, unless it has a selected tile to let go of. The board would also spend it on lit tiles.
    Item {
        id: skipKey

        Keys.onEscapePressed: event => {
            event.accepted = !board.findTile(tile => tile.isSelected);
            if (event.accepted)
                App.leaveLesson();
        }
    }

    Keys.onEscapePressed: App.leaveLesson()

    // The closing card waits until the last match has been seen.
    Timer {
        id: lastLine

        interval: board.lineMs + 200
    }

    Connections {
        function onMatched(): void {
            lastLine.restart();
        }

        target: page.seat.board
    }

    Mat {
        board: board
        visible: !page.isFinished
    }

    Board {
        id: board

        seat: page.seat
        anchors.top: card.bottom
        anchors.topMargin: page.margin
        width: page.width
        height: page.boardHeight
        visible: !page.isFinished
        focus: isPlayable
        isPlayable: !page.isFinished
        mostTileWidth: page.tileWidth
        // The line is what the lesson teaches, so it stays long enough to be studied.
        lineMs: Math.max(1000, Settings.linkMs)

        Keys.forwardTo: [skipKey]

        TurnNumbers {
            board: board
        }
    }

    StepCard {
        id: card

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.max(page.margin, Math.round((page.height - height - page.margin - page.boardHeight - page.messageRoom) / 2))
        width: Math.min(Theme.scaled(640), page.width - 12)
        visible: !page.isFinished
        seat: page.seat
        isCompact: page.margin < 16
    }

    Loader {
        objectName: "panel"
        anchors.centerIn: parent
        focus: page.isFinished
        source: page.isFinished ? "ClosingPanel.qml" : ""
    }
}
