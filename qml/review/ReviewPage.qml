import QtQuick
import Lianliankan

// This page looks back over a board, as a review or a replay: the board with its marks, a card with the verdict, and the
// moves with the buttons that play them.
GamePage {
    id: page

    readonly property Seat seat: Seat {
    }
    // The card lies beside the board, unless the page is upright.
    readonly property bool isWide: width > 1.1 * height
    readonly property bool isLow: height < Theme.scaled(isWide ? 460 : 800)
    readonly property int gap: Theme.scaled(isLow ? 5 : 10)
    readonly property int cardWidth: Math.max(Theme.scaled(200), Math.min(Theme.scaled(280), 0.34 * width))
    // On a low page the card takes the whole height, if that leaves the moves enough room beside it.
    readonly property bool isCardTall: isWide && height < Theme.scaled(520) && width - cardWidth >= Theme.scaled(400)
    readonly property rect boardArea: isWide ? Qt.rect(0, 0, card.x, controls.y) : Qt.rect(0, 0, width, card.y)

    messageArea: boardArea

    Keys.onEscapePressed: Review.leave()
    Keys.onPressed: event => {
        event.accepted = true;
        if (event.key === Qt.Key_Left)
            Review.stepBack();
        else if (event.key === Qt.Key_Right)
            Review.stepForward();
        else if (event.key === Qt.Key_Home)
            Review.seek(0);
        else if (event.key === Qt.Key_End)
            Review.seek(Review.moveKinds.length);
        else if (event.key === Qt.Key_Space && !event.isAutoRepeat)
            Review.setPlaying(!Review.playing);
        else if (event.key === Qt.Key_Up || event.key === Qt.Key_Down)
            card.scroll(Theme.scaled(event.key === Qt.Key_Up ? -40 : 40));
        else
            event.accepted = false;
    }

    ReviewWords {
        id: wording

        board: board
    }

    Mat {
        id: mat

        board: board
    }

    Board {
        id: board

        seat: page.seat
        y: page.gap
        width: page.boardArea.width
        height: page.boardArea.height - legend.height - 2 * page.gap
        isPlayable: false
        activeFocusOnTab: false
        throwsSparks: wording.outlook !== "lost"
        mostTileWidth: Theme.scaled(110)

        ReviewMarks {
            board: board
        }
    }

    ReviewLegend {
        id: legend

        x: page.gap
        y: Math.min(mat.y + mat.height + page.gap, page.boardArea.height - height - 2)
        width: page.boardArea.width - 2 * page.gap
        words: wording
    }

    ReviewCard {
        id: card

        x: page.width - width - page.gap
        y: page.isWide ? Math.round((page.isCardTall ? page.height - height : controls.y - height) / 2) : controls.y - height - page.gap
        width: page.isWide ? page.cardWidth : page.width - 2 * page.gap
        height: page.isWide ? Math.min(Math.max(implicitHeight, Theme.scaled(540)), (page.isCardTall ? page.height : controls.y) - 2 * page.gap) : Math.min(Theme.scaled(page.isLow ? 236 : 300), Math.round(0.42 * page.height))
        words: wording
        isCompact: page.isLow || width < Theme.scaled(250)
        size: board.columns + "x" + board.rows
    }

    ReviewControls {
        id: controls

        x: page.gap
        y: page.height - height - page.gap
        width: (page.isCardTall ? card.x : page.width) - 2 * page.gap
        isLow: page.isLow
        words: wording
    }
}
