import QtQuick
import Lianliankan

// A seat's face, ringed in its team's colour.
Rectangle {
    id: portrait

    required property Racer racer
    required property int size

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: "#FBF1D8"
    border.color: !Duel.teams ? "#C9B584" : racer.isBlue ? Theme.blueTeam : Theme.redTeam
    border.width: Duel.teams ? Math.max(2, Math.round(size / 11)) : 1

    Image {
        anchors.centerIn: parent
        width: Math.round(0.78 * portrait.size)
        height: width
        sourceSize: Qt.size(width, height)
        source: width > 0 ? "image://art/plain/" + (portrait.racer.face > 0 ? "tiles/characters/" + portrait.racer.face : "pictures/person") + ".svg" : ""
    }
}
