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
    readonly property bool isJourney: seat.game.mode === "journey"
    readonly property bool showsEarnedPicture: isJourney && seat.game.pairsLeft === 0 && !seat.game.replaying && hasLastMatchGone
    readonly property string scene: isJourney ? "scenes/" + seat.game.level + ".svg" : ""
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
    readonly property string panel: {
        if (App.paused)
            return "PausePanel";
        if (isCelebrating)
            return "";
        if (seat.game.replaying)
            return "ReplayControl";
        if (seat.game.phase !== TileGame.Playing)
            return seat.game.phase === TileGame.BetweenLevels ? "LevelPanel" : "ResultPanel";
        return seat.game.deadEnd && !page.seat.game.hidden ? "DeadEndPanel" : "";
    }

    function showPanel(): void {
        const path = panel === "PausePanel" ? "../shell/" + panel : panel;
        const properties = {
            "seat": seat
        };
        // The bar of a dead end keeps to the board's width, to leave the sides in sight.
        if (panel === "DeadEndPanel")
            properties.mostWidth = Qt.binding(() => page.layout.board.width - 2 * page.layout.gap);
        card.setSource(path && path + ".qml", properties);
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
    backdrop: seat.game.mode === "rush" ? "backdrops/" + (1 + (seat.game.level - 1) % 10) + ".svg" : ""
    // Play Deal Code takes the first time after the code in this line as the time to beat, so their order matters.
    result: {
        if (!seat.game.singleBoard || seat.game.phase !== TileGame.Won || !seat.game.code)
            return "";
        const what = [qsTr("Lianliankan"), Modes.nameOf(seat.game.mode), seat.game.day].filter(Boolean).join(" ");
        return [what, seat.game.code, Names.time(seat.clock.seconds), seat.game.hadHelp ? qsTr("with help") : ""].filter(Boolean).join(" · ");
    }
    ending: {
        switch (seat.game.phase) {
        case TileGame.TimeUp:
            return qsTr("Time ran out.");
        case TileGame.NoMoves:
            return qsTr("No pair can be joined, and no shuffle is left.");
        case TileGame.Won:
            return seat.game.singleBoard ? qsTr("You cleared the board in %1.").arg(Names.time(seat.clock.seconds)) : qsTr("You cleared all %n level(s).", "", seat.game.lastLevel);
        default:
            return "";
        }
    }
    // A cleared board's celebration is signalled just after its new phase, so the panel waits in case one starts.
    onPanelChanged: seat.game.pairsLeft === 0 ? panelDelay.restart() : showPanel()
    Component.onCompleted: {
        if (App.paused)
            firstFrame.enabled = true;
        else
            showPanel();
    }

    // A returning player's start opens on the pause card. That fades in anyway, so the first frame does not wait for it.
    Connections {
        id: firstFrame

        function onFrameSwapped(): void {
            firstFrame.enabled = false;
            if (!card.item)
                page.showPanel();
        }

        target: page.Window.window
        enabled: false
    }

    // Qt.callLater would also run after the page has been left, and Loader.setSource then crashes Qt 6.12.
    Timer {
        id: panelDelay

        interval: 0
        onTriggered: page.showPanel()
    }

    Highlights {
        readonly property string deal: page.seat.game.deal + App.paused

        seat: page.seatIndex
        onDealChanged: page.endCelebration()
        onComboReached: rank => {
            comboAnnouncement.source = "../effects/Announcement.qml";
            const words = comboAnnouncement.item as Announcement;
            words.headline = [qsTr("Nice!"), qsTr("Superb!"), qsTr("On Fire!"), qsTr("Legendary!")][rank];
            words.size = 24 * page.layout.unit;
            if (Theme.motion)
                words.start();
        }
        onCleared: occasion => page.celebrate(occasion)
    }

    Mat {
        id: mat

        board: board
    }

    // The Journey's picture shows through the gaps, and fills the page once it is earned. A Repeater stands in
    // for a Loader, which cannot create a bound component in Qt 6.4.
    Repeater {
        model: page.isJourney ? 1 : 0

        Cover {
            objectName: "scene"
            x: board.x + board.grid.x + 2
            y: board.y + board.grid.y + 2
            width: board.grid.width - 4
            height: board.grid.height - 6
            art: page.scene
            visible: !page.seat.game.hidden

            // The picture starts dark and brightens as the tiles go, because bright specks between tiles would blur their
            // edges.
            Rectangle {
                anchors.fill: parent
                color: Theme.glass
                opacity: Math.pow(2 * page.seat.game.pairsLeft / (board.columns * board.rows), 2)
            }
        }
    }

    Repeater {
        model: page.isJourney ? 1 : 0

        Cover {
            objectName: "prize"
            width: page.width
            height: page.height
            art: page.showsEarnedPicture ? page.scene : ""
            opacity: page.showsEarnedPicture && ready ? 1 : 0

            Behavior on opacity  {
                NumberAnimation {
                    duration: 500 * Theme.motion
                }
            }
        }
    }

    Repeater {
        model: page.layout.isWide ? 0 : 1

        TileStrip {
            seat: page.seat
            layout: page.layout
            visible: !page.showsEarnedPicture
        }
    }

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
        opacity: page.panel === "ResultPanel" ? 0.4 : 1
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

        readonly property int room: page.layout.isWide ? page.freeEnd - page.freeStart : page.layout.messageHeight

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

    Loader {
        id: card

        // At a dead end and in a replay the player needs to see the tiles, so the panel goes above the board.
        readonly property bool isAboveBoard: page.panel === "DeadEndPanel" || page.panel === "ReplayControl"
        // Other panels keep off the strip if they can.
        readonly property int centredY: Math.max((page.height - height) / 2, Math.min(page.layout.board.y + 4, page.height - height - 2))

        objectName: "panel"
        x: page.showsEarnedPicture ? Math.max(4, page.width - width - 12) : Math.round((page.width - width) / 2)
        y: isAboveBoard ? page.layout.board.y + page.layout.gap : page.showsEarnedPicture ? Math.max(4, page.height - height - 36) : centredY
        // The panel is invisible while a dialog is open, because its edges would show around the dialog.
        opacity: App.hasDialog ? 0 : 1
        focus: page.panel !== ""
    }
}
