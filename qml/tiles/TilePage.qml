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
    // The Stats go beside the board, and not above it, unless that makes the tiles much smaller.
    readonly property bool isWide: height >= 420 && board.tileWidthIn(width - 2 * leastSide, height, false) >= 0.9 * board.tileWidthIn(width, height - 70 - propsRoom, true)
    readonly property int leastSide: 164
    property int stripEnd: 0
    readonly property int propsRoom: seat.game.props.length > 0 ? 50 : 0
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
        if (panel === "PausePanel")
            card.setSource("../shell/PausePanel.qml", {});
        else
            card.setSource(panel && panel + ".qml", {
                    "seat": seat
                });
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

    messageArea: isWide && !showsEarnedPicture ? Qt.rect(mat.x + mat.width, 0, width - mat.x - mat.width, height - 8) : Qt.rect(0, 0, width, height - propsRoom)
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
    Component.onCompleted: showPanel()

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
            words.size = page.isWide ? Math.min(mat.x / 6.6, page.height / 14) : Math.max(20, Math.min(40, 0.6 * (board.y + board.height - mat.y - mat.height)));
            if (Theme.motion)
                words.start();
        }
        onCleared: occasion => page.celebrate(occasion)
    }

    Mat {
        id: mat

        board: board
    }

    // The Journey's picture shows through the gaps, and fills the page once it is earned.
    Cover {
        objectName: "scene"
        x: board.x + board.grid.x + 2
        y: board.y + board.grid.y + 2
        width: board.grid.width - 4
        height: board.grid.height - 6
        art: page.scene
        visible: page.isJourney && !page.seat.game.hidden

        // The picture starts dark and brightens as the tiles go, because bright specks between tiles would blur their
        // edges.
        Rectangle {
            anchors.fill: parent
            color: Theme.glass
            opacity: Math.pow(2 * page.seat.game.pairsLeft / (board.columns * board.rows), 2)
        }
    }

    Cover {
        objectName: "prize"
        anchors.fill: parent
        art: page.showsEarnedPicture ? page.scene : ""
        opacity: page.showsEarnedPicture && ready ? 1 : 0

        Behavior on opacity  {
            NumberAnimation {
                duration: 500 * Theme.motion
            }
        }
    }

    // A Repeater stands in for a Loader, which cannot create a bound component in Qt 6.4.
    Repeater {
        model: page.isWide ? 0 : 1
        onItemAdded: (index, strip) => page.stripEnd = Qt.binding(() => strip.y + strip.height)
        onItemRemoved: page.stripEnd = 0

        TileStrip {
            seat: page.seat
            visible: !page.showsEarnedPicture
        }
    }

    Repeater {
        model: !page.isWide && page.propsRoom > 0 ? 1 : 0

        Props {
            x: Math.round((page.width - width) / 2)
            y: page.height - page.propsRoom
            width: Math.min(page.width - 16, 720)
            columns: names.length
            buttonHeight: page.propsRoom - 6
            seat: page.seat
        }
    }

    Repeater {
        model: page.isWide ? 1 : 0

        TileSides {
            width: page.width
            height: page.height
            visible: !page.showsEarnedPicture
            seat: page.seat
            middle: Qt.rect(mat.x, mat.y, mat.width, mat.height)
        }
    }

    Board {
        id: board

        seat: page.seat
        x: page.isWide ? page.leastSide : 0
        y: card.isAboveBoard ? card.y + card.height : page.stripEnd
        width: parent.width - 2 * x
        height: parent.height - y - (page.isWide ? 0 : page.propsRoom)
        // The tiles are dimmed, because a light panel would be lost among light tiles.
        opacity: page.panel === "ResultPanel" ? 0.4 : 1
        focus: isPlayable
        isPlayable: page.panel === "" && !page.isCelebrating
        keepsMessageRoom: !page.isWide
    }

    // A combo is announced below its meter or below the board, and so never on the tiles.
    Loader {
        id: comboAnnouncement

        visible: page.panel === ""
        x: Math.round(page.isWide ? mat.x / 2 : page.width / 2)
        y: Math.round(page.isWide ? 0.84 * page.height : Math.min(board.y + board.height - 17, (mat.y + mat.height + board.y + board.height) / 2))
    }

    Loader {
        id: celebration

        anchors.fill: parent
        focus: page.isCelebrating
    }

    Loader {
        id: card

        // At a dead end and in a replay the player needs to see the tiles, so the panel goes above the board.
        readonly property bool isAboveBoard: page.panel === "DeadEndPanel" || page.panel === "ReplayControl"

        objectName: "panel"
        x: page.showsEarnedPicture ? parent.width - width - 12 : Math.round((parent.width - width) / 2)
        y: isAboveBoard ? page.stripEnd + 8 : page.showsEarnedPicture ? Math.max(0, parent.height - height - 36) : Math.max((parent.height - height) / 2, Math.min(page.stripEnd + 4, parent.height - height - 2))
        // The panel is invisible while a dialog is open, because its edges would show around the dialog.
        opacity: App.hasDialog ? 0 : 1
        focus: page.panel !== ""
    }
}
