import QtQuick
import Lianliankan

// This tip points a new player to the toolbar's Games button, once. It goes at the first match, when the player leaves
// Classic, or after 15 seconds.
Pill {
    id: pointer

    readonly property bool isDone: App.page !== App.Game || App.lastMode !== "classic" || Settings.hasMatched

    function leave(): void {
        Settings.set("knows_other_games", true);
    }

    objectName: "gamesPointer"
    x: 8
    y: 7
    widest: 200
    visible: !isDone
    glyph: "home"
    text: qsTr("More games are here")
    color: Theme.ink
    border.color: Theme.gold

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Choose Game, in the Game menu, has more games.")

    Rectangle {
        x: 19
        y: -5
        z: -1
        width: 12
        height: 12
        rotation: 45
        color: Theme.gold
    }

    Timer {
        interval: pointer.isDone ? 1 : 15000
        running: true
        onTriggered: pointer.leave()
    }
}
