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

    FittedLabel {
        id: round

        text: {
            if (Room.isTogether)
                //: %1 is the board's number, counted from 1.
                return qsTr("Board %1").arg(Room.run + (Room.isCleared ? 0 : 1));
            //: %1 is the round's number, counted from 1.
            return qsTr("Round %1").arg(Room.round);
        }
        horizontalAlignment: heading.horizontalAlignment
        color: Theme.gold
        size: Math.round(16 * heading.unit)
        font.bold: true

        Layout.fillWidth: true
        // A font with tall lines, such as a Thai one, would push the heading out of its card.
        Layout.preferredHeight: isWrapped ? implicitHeight : Math.ceil(1.17 * size)
    }
    FittedLabel {
        id: shape

        text: Room.isWatching ? heading.shapeName : Names.withRank(heading.shapeName)
        horizontalAlignment: heading.horizontalAlignment
        lineHeight: 0.85
        color: Theme.mist
        size: Math.max(Theme.smallSize, Math.round(12 * heading.unit))

        Layout.fillWidth: true
    }
}
