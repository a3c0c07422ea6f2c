import QtQuick

// The page on which a game is played.
FocusScope {
    // Why the game has ended, or nothing if it has not.
    property string ending
    // A line that tells a friend of it, if it can be shared.
    property string result
    // No dialog opens by itself meanwhile.
    property bool isCelebrating: false
    // A picture in place of the player's background.
    property string backdrop
    // Messages show at its foot.
    property rect messageArea: Qt.rect(0, 0, width, height)

    focus: true
}
