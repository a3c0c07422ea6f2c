pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The Board lays a seat's tiles out to fill the item, with room for a line around them, and takes clicks and keys.
FocusScope {
    id: board

    required property Seat seat
    readonly property int columns: Math.max(1, seat.board.columns)
    readonly property int rows: Math.max(1, seat.board.rows)
    property int mostTileWidth: 150
    readonly property int tileWidth: Math.max(0, Math.min(mostTileWidth, width / (columns + 0.7), height / (1.2 * rows + 0.5)))
    // `rim` is the margin between the tiles and the edge of their Mat. A line around the board runs in it.
    readonly property int rim: Math.round(0.25 * tileWidth)
    // `pitch` is the size of a cell in pixels.
    readonly property size pitch: Qt.size(tileWidth, Math.round(1.2 * tileWidth))
    readonly property point cursor: seat.board.cursor
    readonly property rect grid: Qt.rect(field.x, field.y, field.width, field.height)
    // The board is not playable while a panel or a celebration lies over it and keeps the keyboard.
    required property bool isPlayable
    // Sparks are a reward, so a page turns them off while it shows that the board is lost.
    property bool throwsSparks: true
    property bool showsCursor: false
    // Where a second person plays by keyboard, the cursor stays on show whatever the pointer does.
    property bool keepsCursor: false
    property alias lineColor: matchLine.color
    // A match's line stays for `lineMs` milliseconds. Meanwhile `shownLine` holds its corners, in pixels within `grid`.
    property alias lineMs: boardMotion.lineMs
    readonly property var shownLine: matchLine.visible ? matchLine.points : []
    // In fog, only the faces around the cell `fogCentre` are in sight.
    readonly property point fogCentre: showsCursor ? cursor : Qt.point(Math.floor(pointer.place.x / pitch.width), Math.floor(pointer.place.y / pitch.height))

    // The board emits `aboutToPick` just before a click or a key picks a tile.
    signal aboutToPick

    function findTile(wanted: var): Tile {
        for (let index = 0; index < tiles.count; ++index) {
            const tile = tiles.itemAt(index) as Tile;
            if (tile?.isInPlay && wanted(tile))
                return tile;
        }
        return null;
    }

    function cellsOf(wanted: var): var {
        const cells = [];
        for (let index = 0; index < tiles.count; ++index) {
            const tile = tiles.itemAt(index) as Tile;
            if (tile?.isInPlay && wanted(tile))
                cells.push(tile.cell);
        }
        return cells;
    }

    function tileIn(cell: point): Tile {
        return findTile(tile => tile.cell.x === cell.x && tile.cell.y === cell.y);
    }

    // `tileUnder` returns the tile that is drawn at this point, which during a slide is not the tile of that cell. A
    // selected tile is drawn raised, but still counts down to the bottom of its cell.
    function tileUnder(x: real, y: real): Tile {
        const covers = tile => x >= tile.x && x < tile.x + tile.width && y >= tile.y && y < tile.y + tile.height;
        const coversSelected = tile => tile.isSelected && x >= tile.x && x < tile.x + tile.width && y >= tile.y && y < (tile.cell.y + 1) * tile.height;
        return findTile(tile => !tile.isSelected && covers(tile)) ?? findTile(coversSelected);
    }

    // `toPixels` converts a line's corners from cells to pixels. A line outside the board runs close to the tiles.
    function toPixels(corners: var): var {
        const along = (place, count, step, middle) => Math.round(place < 0 ? -0.14 * tileWidth : place >= count ? count * step + 0.12 * tileWidth : (place + middle) * step);
        return Array.from(corners, corner => Qt.point(along(corner.x, columns, pitch.width, 0.5), along(corner.y, rows, pitch.height, 0.45)));
    }

    function moveAccessibleFocus(): void {
        // `filter` stands in for `??`, which Qt 6.4 miscompiles between two types of object.
        [tileIn(cursor), emptyCell].filter(item => item)[0].focus = true;
    }

    objectName: "board"
    activeFocusOnTab: true
    onCursorChanged: moveAccessibleFocus()
    onFogCentreChanged: seat.board.lookAt(fogCentre.y, fogCentre.x)
    Component.onCompleted: {
        seat.board.lookAt(fogCentre.y, fogCentre.x);
        moveAccessibleFocus();
    }

    Keys.onPressed: event => {
        if (keys.take(event) === "deselect")
            event.accepted = board.seat.board.deselect();
    }
    Accessible.role: Accessible.Grouping
    Accessible.name: {
        const across = qsTr("%n column(s)", "", columns);
        const down = qsTr("%n row(s)", "", rows);
        //: The board's name for a screen reader. %1 is its width, such as "10 columns", and %2 its height, such as "8 rows".
        return qsTr("Board, %1 and %2").arg(across).arg(down);
    }

    BoardKeys {
        id: keys

        onStepped: (down, right, jumps) => {
            board.showsCursor = true;
            board.seat.board.moveCursor(down, right, jumps);
        }
        onSelected: {
            board.showsCursor = true;
            board.aboutToPick();
            board.seat.board.selectAtCursor();
        }
        onFaceAsked: board.seat.board.lightFace(board.cursor.y, board.cursor.x)
    }

    BoardMotion {
        id: boardMotion
    }

    Connections {
        function onDealt(): void {
            boardMotion.settle();
            board.moveAccessibleFocus();
        }

        function onMatched(line: var): void {
            boardMotion.start(line);
            board.moveAccessibleFocus();
        }

        function onBombed(): void {
            onRearranged();
        }

        function onRearranged(): void {
            boardMotion.start([]);
            board.moveAccessibleFocus();
        }

        function onBlocked(first: point, second: point): void {
            const pair = [board.tileIn(first), board.tileIn(second)];
            for (let index = 0; index < tiles.count; ++index)
                (tiles.itemAt(index) as Tile).isShaken = pair.includes(tiles.itemAt(index));
            boardMotion.shaking.restart();
        }

        // The first refusal loads the item that draws it, which then follows the later ones by itself.
        function onRefused(line: var, obstacle: point): void {
            if (!refusal.item)
                refusal.setSource("Refusal.qml", {
                        "board": board,
                        "line": Array.from(line),
                        "obstacle": obstacle
                    });
        }

        target: board.seat.board
    }

    Item {
        id: field

        objectName: "field"
        x: Math.round((board.width - width) / 2)
        y: Math.round((board.height - height) / 2)
        width: board.columns * board.pitch.width
        height: board.rows * board.pitch.height
        visible: !board.seat.game.hidden

        Repeater {
            id: tiles

            model: board.seat.board

            Tile {
                boardModel: board.seat.board
                motion: boardMotion
                pitch: board.pitch
                drawnSize: drawnPitch.value
            }
        }

        // The effects are loaded once the board is on show, so that startup does not wait for them.
        Loader {
            id: effects

            z: 4
            anchors.fill: parent
        }

        Loader {
            id: refusal

            z: 3
        }

        // The hint's line lies under the tiles, so that it covers no face.
        LinkLine {
            objectName: "hintLine"
            z: -2
            points: board.toPixels(board.seat.board.hintLine)
            color: Theme.hintLine
            thickness: 2 * Math.max(2, Math.round(board.tileWidth / 24))
        }

        LinkLine {
            id: matchLine

            objectName: "matchLine"
            z: 2
            visible: boardMotion.fade < 0.5
            points: board.toPixels(boardMotion.line)
            thickness: 2 * Math.max(2, Math.round(board.tileWidth / 18))
        }

        // This item draws the cursor. It also has the screen reader's focus while the cursor is on an empty cell.
        Item {
            id: emptyCell

            objectName: "cursor"
            x: board.cursor.x * width
            y: board.cursor.y * height
            z: 3
            width: board.pitch.width
            height: board.pitch.height

            Accessible.role: Accessible.StaticText
            //: This is spoken for a cell without a tile.
            Accessible.name: Names.place(qsTr("Empty"), board.cursor)
            Accessible.ignored: !focus

            CursorMark {
                anchors.fill: parent
                visible: (board.showsCursor || board.keepsCursor) && board.activeFocus
            }
        }

        BoardPointer {
            id: pointer

            tileUnder: (x, y) => board.tileUnder(x, y)
            cursorShape: board.seat.game.isAiming ? Qt.CrossCursor : Qt.ArrowCursor
            anchors.fill: parent
            hoverEnabled: Moves.hasAttacks
            onPointed: (x, y, lightsFace) => {
                if (!board.isPlayable)
                    return;
                const tile = board.tileUnder(x, y);
                const pairs = board.seat.game.pairsLeft;
                board.showsCursor = false;
                board.forceActiveFocus();
                if (!lightsFace)
                    board.aboutToPick();
                if (tile && lightsFace)
                    board.seat.board.lightFace(tile.cell.y, tile.cell.x);
                else
                    tile?.select();
                // A match cancels the long press, which would otherwise light a tile that has slid under the finger.
                if (board.seat.game.pairsLeft !== pairs)
                    pointer.forgetPress();
            }
        }
    }

    Timer {
        interval: 300
        running: true
        onTriggered: effects.setSource("BoardEffects.qml", {
                "board": board
            })
    }

    SettledSize {
        id: drawnPitch

        wanted: board.pitch
    }
}
