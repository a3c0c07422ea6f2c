import QtQuick
import Lianliankan

// Five & Snake's tab of the start card leads on to the page of its options.
StartTab {
    key: "five-snake"
    sentence: qsTr("Get five in a row at Gomoku, then steer a snake among the stones that are left.")
    onPlayChosen: App.choose(key)
    onContinueChosen: App.resume(key)

    preview: FiveSnakePreview {
    }

    StartNote {
        text: qsTr("Next you choose the goal, the opponent and the snake’s speed.")
    }
}
