import QtQuick
import Lianliankan

// EndPanel is the base of the cards that end a tile game for one player.
Panel {
    id: panel

    required property Seat seat
    readonly property bool won: seat.game.phase === TileGame.Won
    // A card that may have to scroll offers its lesser choices among its buttons, which stay in sight. They are icons
    // unless the card `hasRoomForWords`.
    readonly property bool isCompact: mostHeight < Theme.scaled(460)
    readonly property bool hasRoomForWords: mostInnerWidth >= Theme.scaled(610)
    // The card takes keys only after the player has left the keyboard alone for `quietMs`.
    property alias quietMs: quiet.interval
    property bool isReady: false

    // The card emits `becameReady` when one of its controls is to take the focus.
    signal becameReady

    message: Actions.ending
    glyph: won ? "trophy" : seat.game.phase === TileGame.TimeUp ? "clock" : "warning"
    isResult: true

    // Until the card is ready nothing in it has the focus, so every key ends up here.
    Keys.onPressed: {
        if (!isReady)
            quiet.restart();
    }

    Timer {
        id: quiet

        interval: 750
        running: true
        onTriggered: {
            panel.isReady = true;
            panel.becameReady();
        }
    }
}
