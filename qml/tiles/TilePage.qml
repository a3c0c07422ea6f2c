import QtQuick
import Lianliankan

// The tile game, in every mode.
GamePage {
    id: page

    property alias seatIndex: own.index
    readonly property Seat seat: Seat {
        id: own
    }
    readonly property bool isJourney: seat.game.mode === "journey"
    readonly property bool showsPrize: isJourney && seat.game.pairsLeft === 0 && !seat.game.replaying
    readonly property string scene: isJourney ? "scenes/" + seat.game.level + ".svg" : ""
    readonly property string panel: {
        if (App.paused)
            return "PausePanel";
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
    onPanelChanged: showPanel()
    Component.onCompleted: showPanel()

    // The Journey's picture shows through the gaps, and fills the page once it is earned.
    Cover {
        objectName: "scene"
        x: board.grid.x + 2
        y: board.y + board.grid.y + 2
        width: board.grid.width - 4
        height: board.grid.height - 6
        art: page.scene
        visible: page.isJourney && !page.seat.game.hidden

        // It brightens as the tiles go. Bright specks between crowded tiles would blur their edges.
        Rectangle {
            anchors.fill: parent
            color: Theme.glass
            opacity: Math.pow(2 * page.seat.game.pairsLeft / (board.columns * board.rows), 2)
        }
    }

    Cover {
        objectName: "prize"
        anchors.fill: parent
        art: page.showsPrize ? page.scene : ""
        opacity: page.showsPrize && ready ? 1 : 0

        Behavior on opacity  {
            NumberAnimation {
                duration: 500 * Theme.motion
            }
        }
    }

    TileStrip {
        id: strip

        seat: page.seat
        visible: !page.showsPrize
    }

    Board {
        id: board

        seat: page.seat
        y: card.isAboveBoard ? card.y + card.height : strip.y + strip.height
        width: parent.width
        height: parent.height - y
        // A light panel would be lost among light tiles.
        opacity: page.panel === "ResultPanel" ? 0.4 : 1
        focus: isPlayable
        isPlayable: page.panel === ""
    }

    Loader {
        id: card

        // It covers neither tiles that matter, nor the middle of an earned picture.
        readonly property bool isAboveBoard: page.panel === "DeadEndPanel" || page.panel === "ReplayControl"

        objectName: "panel"
        x: page.showsPrize ? parent.width - width - 12 : Math.round((parent.width - width) / 2)
        y: isAboveBoard ? strip.y + strip.height + 8 : page.showsPrize ? Math.max(0, parent.height - height - 36) : strip.placeFor(height)
        // Its edges would show around a dialog.
        opacity: App.hasDialog ? 0 : 1
        focus: page.panel !== ""
    }
}
