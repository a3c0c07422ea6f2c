import QtQuick
import Lianliankan 1.0 // Only the Rust types: the whole module would be a cycle.

// Uses the prop of its name.
GameAction {
    required property TileGame game

    glyph: name
    enabled: game.usableProps.includes(name)
    onTriggered: game.useProp(name)
    onPressedInVain: game.useProp(name)
}
