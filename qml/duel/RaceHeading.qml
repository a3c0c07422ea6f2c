import QtQuick
import QtQuick.Layouts
import Lianliankan

// The round's number and its shape, at the head of the player's figures.
ColumnLayout {
    id: heading

    required property NamedRacer own
    required property real unit

    spacing: 0

    Accessible.role: Accessible.StaticText
    Accessible.name: [round.text, shape.text, own.team].filter(Boolean).join(", ")
    Layout.fillHeight: false

    Label {
        id: round

        text: qsTr("Round %1").arg(Duel.round)
        color: Theme.gold
        font.pixelSize: Math.round(16 * heading.unit)
        font.bold: true

        Layout.fillWidth: true
    }
    Label {
        id: shape

        text: Names.withRank(MapNames.of(Duel.map))
        wrapMode: Text.Wrap
        lineHeight: 0.85
        color: Theme.mist
        font.pixelSize: Math.max(Theme.smallSize, Math.round(12 * heading.unit))

        Layout.fillWidth: true
    }
}
