import QtQuick
import Lianliankan

// This Loader makes the TwistTip once there is something to explain. Under a board the tip needs room, and `room` says
// how much. It changes only while the player is not aiming at tiles, so a tip that comes in mid-play may have to wait.
Loader {
    id: loader

    required property Seat seat
    required property bool isBesideBoard
    // `item` is not cast to TwistTip, because naming that type would compile it at the start.
    readonly property var tip: item
    readonly property bool hasTip: (tip?.twist ?? "") !== ""
    readonly property bool isWanted: seat.game.newTwists.length > 0
    // `scene` changes whenever the tiles are dealt, hidden or laid out anew anyway.
    readonly property string scene: [seat.game.deal, seat.game.hidden, isBesideBoard, width, Theme.scale].join()
    property int room: 0

    function load(): void {
        if (isWanted && !item)
            setSource("../help/TwistTip.qml", {
                    "seat": seat,
                    "isNarrow": Qt.binding(() => loader.isBesideBoard)
                });
    }

    onIsWantedChanged: load()
    onSceneChanged: roomTimer.restart()
    // A player who closes the tip is not pointing at a tile, so the board may grow at once.
    onHasTipChanged: {
        if (!hasTip && pointer.hovered)
            room = 0;
    }
    Component.onCompleted: load()

    HoverHandler {
        id: pointer
    }

    // The room is measured once the tip has caught up with the same change.
    Timer {
        id: roomTimer

        interval: 0
        running: true
        onTriggered: loader.room = loader.hasTip && !loader.isBesideBoard ? Math.ceil(loader.implicitHeight) + 4 : 0
    }
}
