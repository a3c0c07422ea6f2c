import QtQuick

// The page on which a game is played.
FocusScope {
    // Why the game has ended, or nothing if it has not.
    property string ending

    focus: true
}
