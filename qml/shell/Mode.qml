import QtQuick

// A Mode describes how one mode appears in the window.
QtObject {
    // `key` is the mode's name in Rust. The mode's emblem is resources/pictures/mode-KEY.svg.
    required property string key
    required property string name
    // `rules` is the text for the help's list of modes. A mode with a help topic of its own needs none.
    property string rules
    property string helpTopic: "LinkHelp"
    // The paths of pages are relative to qml/.
    property string page: "tiles/TilePage.qml"
    property string startPage
    // `startTab` is the file in qml/start/ that fills the mode's tab of the start card.
    property string startTab

    // The home page and the start card show these records. The home page shows a tick if `isDone` is set.
    property string record
    property int bestScore: 0
    property int bestSeconds: -1
    property bool isDone: false
}
