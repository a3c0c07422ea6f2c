import QtQuick

// Follows a size at once when it changes now and then, and only at the end while a window is dragged.
// One change of layout may pass through several sizes, so the size is read only when the layout is done.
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
