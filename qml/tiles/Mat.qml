import QtQuick
import Lianliankan

// The Mat is a dark rectangle under a board, which makes the tiles stand out on any background.
Rectangle {
    required property Board board

    x: board.x + board.grid.x - board.rim
    y: board.y + board.grid.y - board.rim
    width: board.grid.width + 2 * board.rim
    height: board.grid.height + 2 * board.rim
    radius: board.rim
    color: "#A00E2724"
}
