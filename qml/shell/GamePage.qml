import QtQuick

// The page on which a game is played.
FocusScope {
    // Why the game has ended, or nothing if it has not.
    property string ending
    // A line that tells a friend of the result, if the result can be shared.
    property string result
    // No dialog opens by itself during a celebration.
    property bool isCelebrating: false
    // A picture in place of the player's background.
    property string backdrop
    // Messages show at the bottom of this area.
    property rect messageArea: Qt.rect(0, 0, width, height)

    focus: true
}
