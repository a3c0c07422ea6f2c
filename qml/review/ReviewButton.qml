import QtQuick
import Lianliankan

// A click on this button leaves the keyboard where it was, so that Space still plays and pauses. If the button shows only
// its icon, its text is a tool tip.
Button {
    id: button

    // `key` names the key that does the same.
    property string key
    // Every click on a button that steps counts, however quick.
    readonly property bool takesDoubleClicks: autoRepeat

    focusPolicy: Qt.TabFocus
    horizontalPadding: showsText ? Theme.scaled(8) : 0

    Loader {
        anchors.fill: parent
        active: !button.showsText && button.hovered && !button.down
        source: "../controls/ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.text + (button.key ? "  (" + button.key + ")" : ""))
    }
}
