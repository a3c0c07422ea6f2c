import QtQuick

// Follows a size at once when it changes now and then, and only at the end while a window is dragged.
Timer {
    required property size wanted
    property size value

    interval: 150
    onWantedChanged: {
        if (!running || value.width === 0)
            value = wanted;
        if (wanted.width > 0)
            restart();
    }
    onTriggered: value = wanted
}
