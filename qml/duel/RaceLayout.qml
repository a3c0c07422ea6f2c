import QtQuick
import Lianliankan

// RaceLayout adds the rivals, the banner and the tip to the PageLayout that all tile modes share. The player's board
// depends only on the page's size and the text size, so no tip or message moves a tile.
PageLayout {
    // Between two wide sides the banner may take two lines.
    readonly property int bannerHeight: Theme.scaled(isWide && board.width < Theme.scaled(400) ? 39 : 26) + 4
    // A narrow page that is also low has room for only one line of figures.
    readonly property rect ownFigures: !isWide && isLow ? Qt.rect(figures.x, figures.y, figures.width, Math.round(56 * unit)) : figures

    // The rivals take the right side, or else a row under the figures.
    readonly property rect rivals: isWide ? rightSide : Qt.rect(figures.x, ownFigures.bottom + gap, figures.width, Math.round(Math.max(52 * unit, 0.16 * height)))
    // On a narrow page the tip has a band under the board. If the page is also low, it replaces the figures.
    readonly property bool tipReplacesFigures: !isWide && isLow
    readonly property int bandHeight: isLow ? 0 : isWide ? bannerHeight : Math.round(60 * unit) + gap
    readonly property rect ownBoard: {
        if (isWide)
            return Qt.rect(board.x, bannerHeight, board.width, height - bannerHeight - bandHeight);
        const top = rivals.bottom + (isLow ? 0 : bannerHeight);
        return Qt.rect(0, top, width, items.y - bandHeight - top);
    }
    // Messages show under the board. On a low page they lie over the items' buttons instead of any board.
    readonly property rect ownMessages: {
        if (!isWide)
            return messages;
        return isLow ? Qt.rect(0, 0, board.x + gap, height - gap) : Qt.rect(ownBoard.x, 0, ownBoard.width, height);
    }
}
