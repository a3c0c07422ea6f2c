import QtQuick

// SettledSize keeps art from being drawn at every size while a window is resized: `value` follows a single change of
// `wanted` at once, and a run of changes only at its end. One change of layout may pass through several sizes, so the
// size is read only when the layout is done.
Timer {
    required property size wanted
    property size value

    function follow(): void {
        if (!running || value.width === 0)
            value = wanted;
        restart();
    }

    interval: 150
    onWantedChanged: Qt.callLater(follow)
    onTriggered: value = wanted
}
