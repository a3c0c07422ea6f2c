import QtQuick
import Lianliankan

// PageLayout divides a page among the board, the figures, the items' buttons and the messages. It knows only the page's
// size and the text size, so nothing changes its place from one level, shape or mode to the next.
QtObject {
    required property real width
    required property real height

    // `leastUnit` follows the text size, as far as the page can hold the figures and the buttons at all.
    readonly property real leastUnit: Math.max(1, Math.min(Theme.scale, width / 400, height / 276))
    // The figures go beside the board, unless that makes the tiles of a board of middle size much smaller.
    readonly property bool isWide: tileWidthIn(width - 2 * 172 * leastUnit, height) >= 0.9 * tileWidthIn(width, height - 160 * leastUnit)
    // `unit` is the factor for all lengths and text. The sides grow into the width that even a wide board leaves free.
    readonly property real unit: isWide ? Math.max(leastUnit, Math.min(1.8, (width - 1.5 * height) / (2 * 172), height / 540)) : leastUnit
    // On a low page the figures are smaller, and messages get no room of their own under the board.
    readonly property bool isLow: height < 460 * unit
    readonly property int gap: Math.round((isLow ? 4 : 8) * unit)

    readonly property int sideWidth: Math.round(160 * unit)
    // On a very wide page the sides stay near the board.
    readonly property int sideMargin: Math.round(Math.max(6 * unit, (width - 2 * height) / 2 - sideWidth))
    // In a narrow strip the heading gets a line of its own.
    readonly property bool stacksStrip: width < 720 * unit
    readonly property int stripWidth: Math.min(width - 2 * gap, 980 * unit)
    readonly property int buttonHeight: Math.round(isWide ? Math.max(34 * unit, Math.min(56 * unit, (height - figures.bottom - gap) / 6 - gap)) : (isLow ? 36 : 44) * unit)

    // `figures` holds the heading and the score: it is the top of the left side, or else a strip above the board.
    readonly property rect figures: {
        if (isWide)
            return Qt.rect(sideMargin, gap, sideWidth, Math.round((isLow ? 112 : 184) * unit));
        return Qt.rect(Math.round((width - stripWidth) / 2), gap, stripWidth, Math.round((stacksStrip ? 74 : 54) * unit));
    }
    // `items` holds the items' buttons: it is the rest of the left side, or else a row along the bottom.
    readonly property rect items: {
        if (isWide)
            return Qt.rect(sideMargin, figures.bottom + gap, sideWidth, height - figures.bottom - 2 * gap);
        return Qt.rect(figures.x, height - gap - buttonHeight, stripWidth, buttonHeight);
    }
    // `rightSide` is empty unless the page is wide.
    readonly property rect rightSide: isWide ? Qt.rect(width - sideMargin - sideWidth, gap, sideWidth, height - 2 * gap) : Qt.rect(0, 0, 0, 0)
    readonly property int messageHeight: isWide || isLow ? 0 : Math.round(44 * unit)
    readonly property rect board: {
        if (isWide)
            return Qt.rect(figures.right + gap, 0, width - 2 * (figures.right + gap), height);
        return Qt.rect(0, figures.bottom, width, items.y - messageHeight - figures.bottom);
    }
    // Messages show at the bottom of `messages`. On a low and narrow page they lie over the buttons, not the tiles.
    readonly property rect messages: {
        if (isWide)
            return Qt.rect(board.right, 0, sideWidth + 2 * gap, rightSide.bottom);
        return Qt.rect(0, 0, width, isLow ? height : items.y - 2);
    }

    // A board of 14 by 9 tiles, with its rim, is the measure of how well an area suits the game.
    function tileWidthIn(areaWidth: real, areaHeight: real): real {
        return Math.min(areaWidth / 14.7, areaHeight / 11.3);
    }
}
