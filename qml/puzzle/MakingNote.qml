import QtQuick
import Lianliankan

// This note stands in for a puzzle that is still being made. It comes late, so that a short wait shows nothing.
Column {
    spacing: Theme.scaled(10)
    opacity: delay.running ? 0 : 1
    onVisibleChanged: delay.running = visible
    Component.onCompleted: delay.running = visible

    Timer {
        id: delay

        interval: 300
        onTriggered: Notices.spoken(words.text)
    }

    Sprite {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.scaled(80)
        picture: "mode-puzzle"
    }
    Pill {
        id: words

        anchors.horizontalCenter: parent.horizontalCenter
        glyph: "clock"
        text: qsTr("Making a puzzle…")
    }
}
