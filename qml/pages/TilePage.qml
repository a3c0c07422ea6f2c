import QtQuick
import Lianliankan

// The tile game, in every mode.
FocusScope {
    id: page

    readonly property bool isJourney: Game.mode === "journey"
    readonly property bool showsPrize: isJourney && Game.pairsLeft === 0 && !Game.replaying
    readonly property string scene: isJourney ? "scenes/" + Game.level + ".svg" : ""
    readonly property string panel: {
        if (App.paused)
            return "PausePanel";
        if (Game.replaying)
            return "ReplayControl";
        if (Game.phase !== Game.Playing)
            return Game.phase === Game.BetweenLevels ? "LevelPanel" : "ResultPanel";
        return Game.deadEnd && !Game.hidden ? "DeadEndPanel" : "";
    }

    focus: true

    // The Journey's picture shows through the gaps, and fills the page once it is earned.
    Cover {
        objectName: "scene"
        x: board.grid.x + 2
        y: board.y + board.grid.y + 2
        width: board.grid.width - 4
        height: board.grid.height - 6
        art: page.scene
        visible: page.isJourney && !Game.hidden

        // It brightens as the tiles go. Bright specks between crowded tiles would blur their edges.
        Rectangle {
            anchors.fill: parent
            color: Theme.glass
            opacity: Math.pow(2 * Game.pairsLeft / (board.columns * board.rows), 2)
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

        visible: !page.showsPrize
    }

    Board {
        id: board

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
        source: page.panel ? "../board/" + page.panel + ".qml" : ""
    }
}
