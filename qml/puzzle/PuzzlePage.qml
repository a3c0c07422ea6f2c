pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page shows a puzzle: a large board with no clock or score, and a bar above it when a move has lost.
GamePage {
    id: page

    readonly property Seat seat: Seat {
    }
    readonly property PuzzleLayout layout: PuzzleLayout {
        width: page.width
        height: page.height
    }
    readonly property bool isSolved: seat.game.phase === TileGame.Won
    readonly property bool isPlaying: seat.game.isOnShow && !isSolved
    // A celebration is signalled just after the puzzle is solved, so the card waits in case one starts.
    property bool hasWaitedForCelebration: false
    readonly property bool showsResult: isSolved && hasWaitedForCelebration && !isCelebrating
    // `situation` changes whenever the keyboard should go elsewhere, or come back from a button.
    readonly property string situation: [seat.game.deal, Puzzles.isLost, seat.game.deadEnd, isCelebrating, showsResult].join()
    // The bar and the instruction share a place just above the tiles.
    readonly property int barBottom: (layout.hasBarAboveBoard ? mat.y : height) - layout.gap

    function moveFocus(): void {
        const wanted = isCelebrating ? celebration : showsResult ? card : seat.game.deadEnd ? lostBar : board;
        wanted.focus = true;
    }

    function endCelebration(): void {
        isCelebrating = false;
        celebration.source = "";
    }

    messageArea: layout.messages
    onIsSolvedChanged: hasWaitedForCelebration = false
    onSituationChanged: moveFocus()
    Component.onCompleted: moveFocus()

    Timer {
        interval: 0
        running: page.isSolved
        onTriggered: page.hasWaitedForCelebration = true
    }

    Highlights {
        readonly property string deal: page.seat.game.deal

        onDealChanged: page.endCelebration()
        onCleared: occasion => {
            if (!Theme.motion)
                return;
            celebration.setSource("../effects/Celebration.qml", {
                    "occasion": occasion
                });
            (celebration.item as Celebration).finished.connect(page.endCelebration);
            page.isCelebrating = true;
        }
    }

    Mat {
        id: mat

        board: board
        visible: board.visible
    }

    Board {
        id: board

        seat: page.seat
        x: page.layout.board.x
        y: page.layout.board.y
        width: page.layout.board.width
        height: page.layout.board.height
        visible: page.seat.game.isOnShow && !page.showsResult
        isPlayable: page.isPlaying
        throwsSparks: !Puzzles.isLost
        mostTileWidth: Theme.scaled(130)
    }

    SlidePreview {
        board: board
    }

    Pill {
        x: Math.round((page.width - width) / 2)
        y: page.barBottom - height
        widest: page.layout.board.width - 2 * page.layout.gap
        visible: page.isPlaying && !Puzzles.isLost && page.layout.hasBarAboveBoard
        glyph: "eye"
        text: page.seat.game.shift === "none" ? qsTr("Look ahead before you match.") : qsTr("Point at a pair to see what would slide.")
    }

    Loader {
        id: lostBar

        objectName: "lostBar"
        x: Math.round((page.width - width) / 2)
        y: page.barBottom - height
        source: Puzzles.isLost ? "LostBar.qml" : ""

        Binding {
            target: lostBar.item
            property: "mostWidth"
            value: page.layout.board.width - 2 * page.layout.gap
        }
    }

    PuzzleSides {
        id: sides

        layout: page.layout
        shift: page.seat.game.shift
        visible: page.layout.isWide && !page.showsResult
    }

    PuzzleStrip {
        layout: page.layout
        shift: page.seat.game.shift
        visible: !page.layout.isWide && !page.showsResult
    }

    PuzzleButtons {
        x: layout.isWide ? layout.sideMargin : layout.strip.x
        y: layout.isWide ? sides.leftEnd + layout.gap : layout.buttonsTop
        layout: page.layout
        visible: page.isPlaying && (layout.hasBarAboveBoard || !Puzzles.isLost)
        onHintTaken: page.moveFocus()
    }

    // A tip shows only where it takes no room from the board or the messages.
    TipLoader {
        x: page.width - page.layout.sideMargin - width
        y: sides.rightEnd + page.layout.gap
        width: page.layout.sideWidth
        visible: hasTip && page.isPlaying && page.layout.isWide && !page.layout.isLow
        seat: page.seat
        isBesideBoard: true
    }

    MakingNote {
        anchors.centerIn: board
        visible: Puzzles.isMaking
    }

    Loader {
        id: celebration

        anchors.fill: parent
    }

    Loader {
        id: card

        objectName: "panel"
        anchors.centerIn: parent
        // The card is invisible while a dialog is open, because its edges would show around the dialog.
        opacity: App.hasDialog ? 0 : 1
        source: page.showsResult ? "SolvedPanel.qml" : ""
    }
}
