import QtQuick
import Lianliankan

// A seat's face, ringed in its team's colour. In Together it has the seat's own colour, and its mark.
Rectangle {
    id: portrait

    required property RoomMember racer
    required property int size

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: "#FBF1D8"
    border.color: Room.isTogether ? Theme.seatColours[racer.mark] : !Room.teams ? "#C9B584" : racer.isBlue ? Theme.blueTeam : Theme.redTeam
    border.width: Room.teams || Room.isTogether ? Math.max(2, Math.round(size / 11)) : 1

    Image {
        anchors.centerIn: parent
        width: Math.round(0.78 * portrait.size)
        height: width
        sourceSize: Qt.size(width, height)
        source: width > 0 ? "image://art/plain/" + (portrait.racer.face > 0 ? "tiles/characters/" + portrait.racer.face : "pictures/person") + ".svg" : ""
    }
    SeatMark {
        x: Math.round(0.6 * portrait.size)
        y: Math.round(1.05 * portrait.size) - height
        width: Room.isTogether ? Math.max(12, Math.round(0.54 * portrait.size)) : 0
        mark: portrait.racer.mark
    }
}
