import QtQuick
import Lianliankan

// This area plays the files and folders that are dropped on it as the music.
DropArea {
    id: drop

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: dropped => {
        Sound.choose(Array.from(dropped.urls, url => String(url)));
        // Accepting a move would tell a file manager to delete the original.
        dropped.accept(Qt.CopyAction);
    }

    Pill {
        anchors.centerIn: parent
        visible: drop.containsDrag
        glyph: "music-file"
        text: qsTr("Drop to play as the music")
    }
}
