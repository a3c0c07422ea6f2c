import QtQuick

// How one mode appears in the window.
QtObject {
    // Its name in Rust. Its emblem is the picture mode-KEY.svg.
    required property string key
    required property string name
    required property string summary
    // For the help's list of modes. A mode with a topic of its own needs none.
    property string rules
    property string helpTopic: "LinkHelp"
    // Files below qml/.
    property string page: "tiles/TilePage.qml"
    property string startPage
    // The dialog that asks for its board, if it needs one.
    property string dialog

    // What the home page says of the player's record.
    property string record
    property int bestScore: 0
    property int bestSeconds: -1
    property bool isDone: false
}
