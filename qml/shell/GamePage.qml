import QtQuick

// GamePage is the base of the games' pages and the map editor. Stage reads these properties from the one on show.
FocusScope {
    // `ending` says why the game has ended, and is empty until then.
    property string ending
    // `result` is the line that Copy Result copies, and is empty if there is no result to share.
    property string result
    // Whatever asks for the player's name waits until a celebration is over.
    property bool isCelebrating: false
    // `backdrop` is a picture that replaces the player's background, if it is set.
    property string backdrop
    // Toasts show at the bottom of this area.
    property rect messageArea: Qt.rect(0, 0, width, height)

    focus: true
}
