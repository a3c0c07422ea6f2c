import QtQuick
import QtQuick.Layouts
import Lianliankan

// This note on a result's panel says why the game has set no record.
Paragraph {
    objectName: "unrankedNote"
    visible: App.unranked !== ""
    horizontalAlignment: Text.AlignHCenter
    color: Theme.muted
    font.pixelSize: Theme.smallSize
    text: {
        switch (App.unranked) {
        case "known":
            return qsTr("This game sets no record, because its board could be known beforehand.");
        case "seen":
            return qsTr("This game sets no record, because another game has shown this board.");
        case "help":
            return qsTr("This game sets no record, because help was used.");
        case "went-back":
            return qsTr("This game sets no record, because Load or another window took it back.");
        case "late":
            return qsTr("A Daily that is played late sets no best time, and does not add to your days in a row.");
        case "relaxed":
            return qsTr("A relaxed game sets no record.");
        default:
            return "";
        }
    }

    Layout.fillWidth: true
}
