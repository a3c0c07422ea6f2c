import QtQuick
import Lianliankan

// RoundLayout adds the seats' cards, the banner and the tip to the PageLayout that all tile modes share. The large board
// depends only on the page's size and the text size, so no tip or message moves a tile.
PageLayout {
    // Cards that hold a board need a higher row on a narrow page.
    required property bool hasSmallBoards
    // Between two wide sides the banner may take two lines.
    readonly property int bannerHeight: Theme.scaled(isWide && board.width < Theme.scaled(400) ? 39 : 26) + 4
    // A narrow page has two rows above the board. If it is also low, the tip and the banner replace the first of them.
    readonly property bool isCramped: !isWide && isLow
    readonly property rect firstRow: isCramped ? Qt.rect(figures.x, figures.y, figures.width, Math.round(56 * unit)) : figures
    readonly property rect secondRow: Qt.rect(figures.x, firstRow.bottom + gap, figures.width, Math.round(Math.max(52 * unit, hasSmallBoards ? 0.16 * height : 0)))
    // Together's figures hold the clock, which must stay in sight, so there the cards are what is replaced.
    readonly property bool cardsComeFirst: isCramped && !hasSmallBoards
    readonly property rect ownFigures: cardsComeFirst ? secondRow : firstRow
    readonly property rect cards: isWide ? rightSide : cardsComeFirst ? firstRow : secondRow
    // On other narrow pages the tip has a band under the board.
    readonly property int bandHeight: isLow ? 0 : isWide ? bannerHeight : Math.round(60 * unit) + gap
    readonly property rect ownBoard: {
        if (isWide)
            return Qt.rect(board.x, bannerHeight, board.width, height - bannerHeight - bandHeight);
        const top = secondRow.bottom + (isLow ? 0 : bannerHeight);
        return Qt.rect(0, top, width, items.y - bandHeight - top);
    }
    // Messages show under the board. On a low page they lie over the items' buttons instead of any board.
    readonly property rect ownMessages: {
        if (!isWide)
            return messages;
        return isLow ? Qt.rect(0, 0, board.x + gap, height - gap) : Qt.rect(ownBoard.x, 0, ownBoard.width, height);
    }
}
