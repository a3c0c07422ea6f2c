import QtQuick
import Lianliankan 1.0 // This imports only the Rust types, because the whole module would be a cycle.

// A PropAction uses the prop that has the same name as the action.
GameAction {
    required property TileGame game

    glyph: name
    enabled: game.usableProps.includes(name)
    onTriggered: game.useProp(name)
    onPressedInVain: game.useProp(name)
}
