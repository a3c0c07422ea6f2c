import QtQuick

// A Mode describes how one mode appears in the window.
QtObject {
    // `key` is the mode's name in Rust. The mode's emblem is resources/pictures/mode-KEY.svg.
    required property string key
    required property string name
    required property string summary
    // `rules` is the text for the help's list of modes. A mode with a help topic of its own needs none.
    property string rules
    property string helpTopic: "LinkHelp"
    // The paths of pages are relative to qml/.
    property string page: "tiles/TilePage.qml"
    property string startPage
    // `dialog` names the dialog that asks what to play, if the mode needs one.
    property string dialog

    // The mode's card on the home page shows these records, and a tick if `isDone` is set.
    property string record
    property int bestScore: 0
    property int bestSeconds: -1
    property bool isDone: false
}
