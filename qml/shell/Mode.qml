import QtQuick

// How one mode appears in the window.
QtObject {
    // The mode's name in Rust. The mode's emblem is the picture mode-KEY.svg.
    required property string key
    required property string name
    required property string summary
    // The text for the help's list of modes. A mode with a help topic of its own needs none.
    property string rules
    property string helpTopic: "LinkHelp"
    // The paths of pages are relative to qml/.
    property string page: "tiles/TilePage.qml"
    property string startPage
    // The dialog that asks which board to play, if the mode needs one.
    property string dialog

    // What the home page says of the player's record.
    property string record
    property int bestScore: 0
    property int bestSeconds: -1
    property bool isDone: false
}
