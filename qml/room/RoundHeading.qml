import QtQuick
import QtQuick.Layouts
import Lianliankan

// The round's number and its shape, at the head of the figures. Together counts the boards of the present run.
ColumnLayout {
    id: heading

    required property Seat seat
    required property real unit
    property string team
    property int horizontalAlignment: Text.AlignLeft
    readonly property string shapeName: {
        if (Room.hasOwnMap)
            return Room.ownMapName ? MapNames.of(Room.ownMapName) : qsTr("The host’s shape");
        return MapNames.of(seat.game.map || Room.map);
    }

    spacing: 0

    Accessible.role: Accessible.StaticText
    Accessible.name: [round.text, shape.text, team].filter(Boolean).join(", ")
    Layout.fillHeight: false

    Label {
        id: round

        text: Room.isTogether ? qsTr("Board %1").arg(Room.run + (Room.isCleared ? 0 : 1)) : qsTr("Round %1").arg(Room.round)
        horizontalAlignment: heading.horizontalAlignment
        color: Theme.gold
        font.pixelSize: Math.round(16 * heading.unit)
        font.bold: true

        Layout.fillWidth: true
    }
    Label {
        id: shape

        text: Room.isWatching ? heading.shapeName : Names.withRank(heading.shapeName)
        horizontalAlignment: heading.horizontalAlignment
        wrapMode: Text.Wrap
        lineHeight: 0.85
        color: Theme.mist
        font.pixelSize: Math.max(Theme.smallSize, Math.round(12 * heading.unit))

        Layout.fillWidth: true
    }
}
