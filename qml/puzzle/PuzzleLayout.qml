import QtQuick
import Lianliankan

// PuzzleLayout divides the page. It knows only the page's size and the text size, so no move shifts the tiles.
QtObject {
    required property real width
    required property real height

    // A wide page has cards on both sides of the board. Any other has a strip above it, and the buttons below.
    readonly property bool isWide: width >= 620 * Theme.scale && width >= 1.25 * height
    // `unit` is the factor for the lengths and the text of the cards and buttons.
    readonly property real unit: isWide ? Theme.scale : Math.max(1, Math.min(Theme.scale, width / 400))
    readonly property bool isLow: height < 460 * unit
    readonly property int gap: Math.round((isLow ? 4 : 8) * unit)
    readonly property int sideWidth: Math.round(160 * unit)
    // On a very wide page the sides stay near the board.
    readonly property int sideMargin: Math.round(Math.max(gap, (width - 1.3 * height) / 2 - sideWidth))
    // The bar of a lost puzzle has room for a button, or for two lines of text.
    readonly property int barHeight: Math.max(Theme.target, Theme.scaled(44)) + 14
    readonly property int buttonHeight: isWide ? Math.round((isLow ? 44 : 52) * unit) : Theme.target + 14
    readonly property int stripWidth: Math.min(width - 2 * gap, 560 * unit)
    readonly property rect strip: Qt.rect(Math.round((width - stripWidth) / 2), gap, stripWidth, isWide ? 0 : Math.round(52 * unit))
    // If there is no room for the bar of a lost puzzle above the board, it takes the place of the buttons.
    readonly property bool hasBarAboveBoard: isWide || !isLow
    readonly property int messageHeight: isLow ? 0 : Math.round((isWide ? 30 : 44) * unit)
    readonly property int buttonsTop: height - gap - buttonHeight
    readonly property rect board: {
        const left = isWide ? sideMargin + sideWidth + gap : 0;
        const top = strip.bottom + (hasBarAboveBoard ? barHeight + (isWide ? 1 : 2) * gap : 0);
        return Qt.rect(left, top, width - 2 * left, (isWide ? height : buttonsTop) - messageHeight - top);
    }
    // Messages show at the bottom of `messages`. A low page has no room for them below the board, so they go beside it or
    // over the strip.
    readonly property rect messages: {
        if (!isLow)
            return Qt.rect(board.x, 0, board.width, board.bottom + messageHeight);
        return isWide ? Qt.rect(board.right - gap, 0, sideWidth + 4 * gap, height - gap) : Qt.rect(0, 0, width, strip.bottom);
    }
}
