import QtQuick
import Lianliankan

// This Loader shows the panel that the state of a tile game for one player calls for, if any.
Loader {
    id: loader

    required property Seat seat
    required property PageLayout layout
    required property bool isCelebrating
    // `panel` is the name of the panel's type, or empty.
    readonly property string panel: {
        if (App.paused)
            return "PausePanel";
        if (isCelebrating)
            return "";
        if (seat.game.phase === TileGame.BetweenLevels)
            return "LevelPanel";
        if (seat.game.phase !== TileGame.Playing)
            return seat.game.trailLevel ? "TrailPanel" : "ResultPanel";
        return seat.game.deadEnd && !seat.game.hidden ? "DeadEndPanel" : "";
    }
    readonly property bool showsEnd: panel === "ResultPanel" || panel === "TrailPanel"

    function showPanel(): void {
        const path = panel === "PausePanel" ? "../shell/" + panel : panel;
        const properties = {
            "seat": seat
        };
        // The bar of a dead end keeps to the board's width, to leave the sides in sight.
        if (panel === "DeadEndPanel")
            properties.mostWidth = Qt.binding(() => loader.layout.board.width - 2 * loader.layout.gap);
        setSource(path && path + ".qml", properties);
    }

    objectName: "panel"
    // The panel is invisible while a dialog is open, because its edges would show around the dialog.
    opacity: App.hasDialog ? 0 : 1
    focus: panel !== ""
    // A level's celebration is signalled just after its new phase, so the panel waits in case one starts. A Rescue is won
    // with tiles still on the board.
    onPanelChanged: seat.game.pairsLeft === 0 || seat.game.phase === TileGame.Won ? panelDelay.restart() : showPanel()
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
            if (!loader.item)
                loader.showPanel();
        }

        target: loader.Window.window
        enabled: false
    }

    // Qt.callLater would also run after the page has been left, and Loader.setSource then crashes Qt 6.12.
    Timer {
        id: panelDelay

        interval: 0
        onTriggered: loader.showPanel()
    }
}
