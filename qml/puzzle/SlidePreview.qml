import QtQuick
import Lianliankan

// This overlay shows what would slide if the pair that the player points at were taken. It follows the mouse or the
// keyboard's cursor, whichever moved last. A finger cannot point, so the selected tile stands in for it.
SlideMarks {
    id: preview

    required property Board board
    readonly property point mousePlace: mouse.point.position
    readonly property point cursor: board.cursor
    readonly property point mousePlaceInWindow: mouse.point.scenePosition
    property bool wasMouseOver: false
    property bool hasMouseMovedLast: false
    readonly property bool followsCursor: board.showsCursor && board.activeFocus && !(hasMouseMovedLast && mouse.hovered)
    readonly property Tile selectedTile: board.findTile(tile => tile.isSelected)
    readonly property Tile pointedTile: {
        if (followsCursor)
            return board.tileIn(cursor);
        return mouse.hovered ? board.tileUnder(mousePlace.x, mousePlace.y) : selectedTile;
    }
    // The marks are placed by cells, so they wait until the tiles are in theirs.
    readonly property bool isWanted: board.isPlayable && !board.seat.game.hidden && pointedTile !== null && pointedTile.motion.slide === 1
    // `question` changes whenever the answer of Puzzles.preview may.
    readonly property string question: isWanted ? [board.seat.game.deal, board.seat.game.pairsLeft, pointedTile?.cell, selectedTile?.cell].join() : ""

    function nameAt(place: point): string {
        return Names.face(board.tileIn(place)?.face ?? 0);
    }

    function inWords(): string {
        const twin = cell(cell(0).x === cursor.x && cell(0).y === cursor.y ? 1 : 0);
        //: This is spoken when the cursor is on a tile that can be matched. %1 and %2 say where the other tile is.
        const sentences = [qsTr("It can be joined to row %1, column %2.").arg(twin.y + 1).arg(twin.x + 1)];
        for (let slide = 1; slide <= slideCount; ++slide) {
            const end = cell(2 * slide + 1);
            //: %1 is a tile's picture, such as Tiger. %2 and %3 say where it would stop.
            sentences.push(qsTr("%1 would slide to row %2, column %3.").arg(nameAt(cell(2 * slide))).arg(end.y + 1).arg(end.x + 1));
        }
        return sentences.join(" ");
    }

    objectName: "slidePreview"
    x: board.x + board.grid.x
    y: board.y + board.grid.y
    width: board.grid.width
    height: board.grid.height
    pitch: board.pitch
    selectedCell: selectedTile?.cell ?? Qt.point(-1, -1)
    // Qt also reports a resting mouse when the board appears or moves beneath it, which must not count as a move.
    onMousePlaceInWindowChanged: {
        if (wasMouseOver)
            hasMouseMovedLast = true;
        wasMouseOver = mousePlaceInWindow !== Qt.point(0, 0);
    }
    onCursorChanged: hasMouseMovedLast = false
    onQuestionChanged: {
        const place = question !== "" ? pointedTile?.cell : undefined;
        cells = place ? Array.from(Puzzles.preview(place.y, place.x), cell => Qt.point(cell.x, cell.y)) : [];
        speechDelay.restart();
    }

    HoverHandler {
        id: mouse

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad | PointerDevice.Stylus
    }

    // A screen reader first names the tile under the cursor, and the preview must not cut that off.
    Timer {
        id: speechDelay

        interval: 900
        onTriggered: {
            if (preview.followsCursor && preview.cells.length > 0)
                Notices.spoken(preview.inWords());
        }
    }
}
