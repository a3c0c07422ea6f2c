import QtQuick
import Lianliankan

// The Mat is a dark rectangle under a board, which makes the tiles stand out on any background.
Rectangle {
    required property Board board
    // A bright picture with figures of its own needs a darker mat.
    property bool isDark: false

    x: board.x + board.grid.x - board.rim
    y: board.y + board.grid.y - board.rim
    width: board.grid.width + 2 * board.rim
    height: board.grid.height + 2 * board.rim
    radius: board.rim
    color: isDark ? "#CC0E2724" : "#A00E2724"
}
