import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// An action that uses the prop with the same name.
GameAction {
    required property TileGame game

    glyph: name
    enabled: game.usableProps.includes(name)
    onTriggered: game.useProp(name)
    onPressedInVain: game.useProp(name)
}
