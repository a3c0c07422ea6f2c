pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This item draws the board of Five & Snake, and takes its input from the mouse, fingers and keys.
FocusScope {
    id: board

    readonly property int pitch: Math.max(0, (Math.min(width, height) - 20) / (FiveSnake.size + 0.5))
    readonly property point lastStone: FiveSnake.lastStone
    readonly property bool isPlayersTurn: FiveSnake.stage === FiveSnake.PlayerTurn
    readonly property point hinted: FiveSnake.hinted
    property point cursor: Qt.point(Math.floor(FiveSnake.size / 2), Math.floor(FiveSnake.size / 2))
    // The board is not playable while a panel lies over it and keeps the keyboard.
    required property bool isPlayable
    property bool showsCursor: false

    // `holding` returns what lies on a cell, which is one kind of stone or FiveSnake.Nothing.
    function holding(cell: point): int {
        return FiveSnake.stones[cell.y * FiveSnake.size + cell.x] ?? FiveSnake.Nothing;
    }

    function describe(cell: point): string {
        //: A point of the board that holds nothing.
        const empty = qsTr("Empty");
        const black = FiveSnake.isGomoku ? qsTr("Black stone") : qsTr("Food");
        return Names.place([empty, black, qsTr("White stone")][holding(cell)], cell);
    }

    function handleDirection(down: int, right: int): void {
        if (!FiveSnake.isGomoku)
            return Snake.steer(down, right);
        const within = place => Math.max(0, Math.min(FiveSnake.size - 1, place));
        showsCursor = true;
        cursor = Qt.point(within(cursor.x + right), within(cursor.y + down));
    }

    objectName: "fiveBoard"
    activeFocusOnTab: true
    onLastStoneChanged: {
        if (lastStone.x >= 0)
            Notices.spoken(describe(lastStone));
    }

    onHintedChanged: {
        if (hinted.x < 0)
            return;
        cursor = hinted;
        //: A screen reader says this of the point that is suggested.
        Notices.spoken(Names.place(qsTr("Hint"), hinted));
    }

    Keys.onPressed: event => keys.take(event)
    Accessible.role: Accessible.Grouping
    Accessible.name: FiveSnake.isGomoku ? qsTr("Gomoku board") : qsTr("Snake course")

    BoardKeys {
        id: keys

        onStepped: (down, right) => board.handleDirection(down, right)
        onSelected: {
            board.showsCursor = true;
            FiveSnake.place(board.cursor.y, board.cursor.x);
        }
    }

    Ground {
        id: ground

        objectName: "ground"
        x: Math.round((board.width - width) / 2)
        y: Math.round((board.height - height) / 2)
        pitch: board.pitch
        size: FiveSnake.size
        isLawn: !FiveSnake.isGomoku

        Repeater {
            model: FiveSnake.size * FiveSnake.size

            StoneImage {
                required property int index
                readonly property int holding: FiveSnake.stones[index] ?? FiveSnake.Nothing

                cell: Qt.point(index % FiveSnake.size, Math.floor(index / FiveSnake.size))
                pitch: board.pitch
                visible: holding !== FiveSnake.Nothing
                picture: !visible ? "" : holding === FiveSnake.White ? "stone-white" : FiveSnake.isGomoku ? "stone-black" : "berry"

                Accessible.role: Accessible.Graphic
                Accessible.name: visible ? board.describe(cell) : ""
            }
        }

        // This faint stone shows where a click would play.
        StoneImage {
            cell: pointer.cell
            pitch: board.pitch
            picture: "stone-black"
            opacity: 0.35
            visible: board.isPlayersTurn && pointer.isOnBoard && !board.showsCursor && board.holding(cell) === FiveSnake.Nothing
        }

        Rectangle {
            objectName: "hinted"
            x: board.hinted.x * width
            y: board.hinted.y * width
            width: board.pitch
            height: width
            radius: width / 2
            visible: board.hinted.x >= 0
            color: "#668FD0FF"
            border.color: Theme.hintLine
            border.width: Math.max(2, width / 9)
        }

        Stroke {
            readonly property var line: FiveSnake.winningLine

            objectName: "winningLine"
            visible: line.length > 0
            from: snake.centre(line[0] ?? Qt.point(0, 0))
            to: snake.centre(line[line.length - 1] ?? Qt.point(0, 0))
            thickness: Math.round(board.pitch / 6)
            color: Theme.red
        }

        Stroke {
            objectName: "lastStone"
            visible: board.lastStone.x >= 0
            from: snake.centre(board.lastStone)
            to: from
            thickness: Math.round(board.pitch / 3.4)
            color: Theme.red
        }

        StoneImage {
            cell: Snake.food
            pitch: board.pitch
            visible: cell.x >= 0
            picture: "food"

            Accessible.role: Accessible.Graphic
            //: What the snake eats.
            Accessible.name: Names.place(qsTr("Food"), cell)
        }

        LiveSnake {
            id: snake

            pitch: board.pitch
        }

        CursorMark {
            x: board.cursor.x * width
            y: board.cursor.y * height
            width: board.pitch
            height: board.pitch
            opacity: board.showsCursor && board.activeFocus && FiveSnake.isGomoku ? 1 : 0
            focus: true

            Accessible.role: Accessible.Button
            Accessible.name: board.describe(board.cursor)
            Accessible.onPressAction: FiveSnake.place(board.cursor.y, board.cursor.x)
        }

        // The countdown shows in the half of the board that the snake's head is not in.
        Label {
            x: Math.round((parent.width - width) / 2)
            y: Math.round((2 * (Snake.cells[0]?.y ?? 0) < FiveSnake.size ? 0.85 : 0.15) * parent.height - height / 2)
            visible: FiveSnake.countdown > 0 && board.isPlayable
            text: FiveSnake.countdown
            color: Theme.table
            style: Text.Outline
            styleColor: Theme.ivory
            font.pixelSize: Math.max(1, Math.round(2.4 * board.pitch))
            font.bold: true
        }
    }

    // This area takes clicks and swipes. It reaches beyond the drawn board, so that a swipe can start beside it.
    MouseArea {
        id: pointer

        readonly property point cell: cellAt(mouseX, mouseY)
        readonly property bool isOnBoard: containsMouse && isCell(cell)
        property point swipeStart

        function cellAt(x: real, y: real): point {
            return Qt.point(Math.floor((x - ground.x) / board.pitch), Math.floor((y - ground.y) / board.pitch));
        }

        function isCell(place: point): bool {
            return Math.min(place.x, place.y) >= 0 && Math.max(place.x, place.y) < FiveSnake.size;
        }

        // The window asks this to tell a double click on one point from quick clicks on two.
        function clickTargetAt(x: real, y: real): int {
            const clicked = cellAt(x, y);
            return isCell(clicked) ? clicked.y * FiveSnake.size + clicked.x : -1;
        }

        anchors.fill: parent
        hoverEnabled: FiveSnake.isGomoku
        onPressed: mouse => {
            if (!board.isPlayable)
                return;
            const pressedCell = cellAt(mouse.x, mouse.y);
            board.forceActiveFocus();
            board.showsCursor = false;
            swipeStart = Qt.point(mouse.x, mouse.y);
            FiveSnake.place(pressedCell.y, pressedCell.x);
        }
        onPositionChanged: mouse => {
            const right = mouse.x - swipeStart.x;
            const down = mouse.y - swipeStart.y;
            if (!pressed || Math.hypot(right, down) < 24)
                return;
            swipeStart = Qt.point(mouse.x, mouse.y);
            if (Math.abs(right) > Math.abs(down))
                Snake.steer(0, Math.sign(right));
            else
                Snake.steer(Math.sign(down), 0);
        }
    }
}
