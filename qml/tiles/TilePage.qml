pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page shows a tile game for one player: the board, its Stats and buttons, and the panels over it.
GamePage {
    id: page

    property alias seatIndex: own.index
    readonly property Seat seat: Seat {
        id: own
    }
    readonly property bool isOnTrail: seat.game.trailLevel !== ""
    readonly property bool hidesPicture: seat.game.mode === "journey" && !isOnTrail
    readonly property bool showsEarnedPicture: hidesPicture && seat.game.pairsLeft === 0 && hasLastMatchGone
    // Once a level on a trail is won, the board makes way for its landscape.
    readonly property bool showsLandscape: isOnTrail && seat.game.phase === TileGame.Won && card.showsEnd
    readonly property ResultWords words: ResultWords {
        seat: page.seat
    }
    readonly property PageLayout layout: PageLayout {
        width: page.width
        height: page.height
    }
    // TileSides reports where its cards end. Without it, nothing reads these.
    property int figuresEnd: 0
    property int freeStart: 0
    // `freeEnd` is where the room between the right side's cards and the tip ends.
    readonly property int freeEnd: tip.visible && layout.isWide ? tip.y - layout.gap : layout.rightSide.bottom
    readonly property bool hasLastMatchGone: !isCelebrating || (celebration.item as Celebration)?.ms >= 0
    readonly property alias panel: card.panel

    function praise(rank: int): string {
        if (rank === 0)
            //: Praise for quick matches in a row, the first of four steps.
            return qsTr("Nice!");
        if (rank === 1)
            //: Praise for quick matches in a row, the second of four steps.
            return qsTr("Superb!");
        if (rank === 2)
            //: Praise for quick matches in a row, the third of four steps.
            return qsTr("On Fire!");
        //: Praise for quick matches in a row, the highest of four steps.
        return qsTr("Legendary!");
    }

    function celebrate(occasion: string): void {
        if (!Theme.motion)
            return;
        celebration.setSource("../effects/Celebration.qml", {
                "occasion": occasion
            });
        (celebration.item as Celebration).finished.connect(endCelebration);
        isCelebrating = true;
    }

    function endCelebration(): void {
        isCelebrating = false;
        celebration.source = "";
    }

    messageArea: {
        if (showsEarnedPicture)
            return Qt.rect(0, 0, width, height);
        if (!layout.isWide)
            return layout.messages;
        // Messages go above a tip. If there is no room for them there, they go to the bottom of the left side.
        if (!tip.visible || freeEnd - freeStart >= 70 * layout.unit)
            return Qt.rect(layout.messages.x, 0, layout.messages.width, freeEnd);
        return Qt.rect(width - layout.messages.right, 0, layout.messages.width, layout.messages.height);
    }
    backdrop: {
        if (isOnTrail)
            return "scenes/" + seat.game.level + ".svg";
        return seat.game.mode === "rush" ? "backdrops/" + (1 + (seat.game.level - 1) % 10) + ".svg" : "";
    }
    result: words.line
    ending: words.ending

    Highlights {
        readonly property string deal: page.seat.game.deal + App.paused

        seat: page.seatIndex
        onDealChanged: page.endCelebration()
        onComboReached: rank => {
            comboAnnouncement.source = "../effects/Announcement.qml";
            const words = comboAnnouncement.item as Announcement;
            words.headline = page.praise(rank);
            words.size = 24 * page.layout.unit;
            words.mostWidth = page.layout.isWide ? page.layout.sideWidth : page.width;
            if (Theme.motion)
                words.start();
        }
        onCleared: occasion => page.celebrate(occasion)
    }

    Mat {
        id: mat

        board: board
        isDark: page.isOnTrail
        visible: !page.showsLandscape
    }

    PartLoader {
        file: "JourneyPicture.qml"
        isWanted: page.hidesPicture
        seat: page.seat
        layout: page.layout
        properties: ({
                "board": board,
                "isEarned": Qt.binding(() => page.showsEarnedPicture)
            })
    }

    PartLoader {
        file: "TileStrip.qml"
        isWanted: !page.layout.isWide
        visible: isWanted && !page.showsEarnedPicture
        seat: page.seat
        layout: page.layout
    }

    // A Repeater stands in for a Loader, which cannot create a bound component in Qt 6.4.
    Repeater {
        model: page.layout.isWide ? 1 : 0

        TileSides {
            id: sides

            seat: page.seat
            layout: page.layout
            freeEnd: page.freeEnd
            visible: !page.showsEarnedPicture
            Component.onCompleted: {
                page.figuresEnd = Qt.binding(() => sides.figuresEnd);
                page.freeStart = Qt.binding(() => sides.freeStart);
            }
        }
    }

    ItemButtons {
        // A very long name of the player's own shape makes the heading's card higher.
        y: layout.isWide ? Math.max(layout.items.y, page.figuresEnd + layout.gap) : layout.items.y
        layout: page.layout
        seat: page.seat
        visible: !page.showsEarnedPicture
    }

    Board {
        id: board

        seat: page.seat
        x: page.layout.board.x
        y: card.isAboveBoard ? card.y + card.height : page.layout.board.y
        width: page.layout.board.width
        height: page.layout.board.bottom - tip.room - y
        // The tiles are dimmed, because a light panel would be lost among light tiles.
        opacity: page.showsLandscape ? 0 : card.showsEnd ? 0.4 : 1
        focus: isPlayable
        isPlayable: page.panel === "" && !page.isCelebrating
    }

    TipLoader {
        id: tip

        readonly property int matEnd: mat.y + mat.height + 2
        readonly property bool hasRoom: isBesideBoard || room > 0 || matEnd + height <= page.layout.board.bottom

        x: isBesideBoard ? page.layout.rightSide.x : page.layout.figures.x
        y: isBesideBoard ? page.layout.rightSide.bottom - height : Math.max(matEnd, page.layout.board.bottom - height - 2)
        width: page.layout.figures.width
        visible: hasTip && hasRoom && page.panel === ""
        seat: page.seat
        isBesideBoard: page.layout.isWide
    }

    // A combo is announced below its meter or below the board, where there is room, and so never on the tiles.
    Loader {
        id: comboAnnouncement

        readonly property int room: page.layout.isWide ? page.freeEnd - page.freeStart : tip.visible && tip.y + tip.height > page.layout.board.bottom ? 0 : page.layout.messageHeight

        visible: page.panel === "" && room >= 36 * page.layout.unit
        x: Math.round(page.layout.isWide ? page.layout.rightSide.x + page.layout.sideWidth / 2 : page.width / 2)
        y: Math.round((page.layout.isWide ? page.freeStart : page.layout.board.bottom) + 20 * page.layout.unit)
    }

    Loader {
        id: celebration

        anchors.fill: parent
        focus: page.isCelebrating
    }

    // Between two levels, a click anywhere around the card starts the next one.
    MouseArea {
        anchors.fill: parent
        visible: page.panel === "LevelPanel"
        onClicked: {
            if (!lateClicks.running)
                page.seat.game.nextLevel();
        }
        onVisibleChanged: lateClicks.restart()

        // The player may still be clicking when the card appears.
        Timer {
            id: lateClicks

            interval: 700
        }
    }

    PanelLoader {
        id: card

        // At a dead end the player needs to see the tiles, so the panel goes above the board.
        readonly property bool isAboveBoard: page.panel === "DeadEndPanel"
        // Other panels keep off the strip if they can.
        readonly property int centredY: Math.max((page.height - height) / 2, Math.min(page.layout.board.y + 4, page.height - height - 2))

        x: page.showsEarnedPicture ? Math.max(4, page.width - width - 12) : Math.round((page.width - width) / 2)
        y: isAboveBoard ? page.layout.board.y + page.layout.gap : page.showsEarnedPicture ? Math.max(4, page.height - height - 36) : centredY
        seat: page.seat
        layout: page.layout
        isCelebrating: page.isCelebrating
    }
}
