import QtQuick
import QtQuick.Templates as T
import Lianliankan 1.0 // Only the Rust types: the whole module would be a cycle.

// One action behind a menu entry, a toolbar button and a shortcut.
T.Action {
    id: action

    property string glyph
    property string caption: text
    property string keys
    // `checked` would flip by itself. This shows only what the bridge says.
    property bool ticked: false
    property bool toggles: false
    property bool worksInDialogs: false
    readonly property string tip: keys ? text + "  (" + keys + ")" : text
    readonly property Shortcut hotkey: Shortcut {
        sequence: action.keys
        enabled: action.keys !== "" && (action.worksInDialogs || !App.hasDialog)
        context: Qt.ApplicationShortcut
        // Holding a key must not burn hints or shuffles.
        autoRepeat: false
        onActivated: action.enabled ? action.trigger() : action.pressedInVain()
    }

    signal pressedInVain
}
