import QtQuick
import Lianliankan

Grid {
    id: options

    readonly property int share: (width + columnSpacing) / columns - columnSpacing

    columns: width < 700 ? 1 : 2
    columnSpacing: 28
    rowSpacing: 10
    verticalItemAlignment: Grid.AlignVCenter

    FormRow {
        width: options.share
        label: qsTr("Props")
        note: qsTr("Combos earn help, and attacks to throw.")

        Switch {
            text: qsTr("Props")
            ticked: Duel.props
            opacity: enabled ? 1 : Theme.dimmed
            onClicked: Duel.choose(Duel.teams, !ticked, Duel.map)
        }
    }
    FormRow {
        width: options.share
        label: qsTr("Teams")
        note: qsTr("A team wins when any member clears.")

        Switch {
            text: qsTr("Teams")
            ticked: Duel.teams
            opacity: enabled ? 1 : Theme.dimmed
            onClicked: Duel.choose(!ticked, Duel.props, Duel.map)
        }
    }
    FormRow {
        width: options.share
        label: qsTr("Map")

        Button {
            text: Duel.map ? MapNames.of(Duel.map) : qsTr("A New Map Each Round")
            glyph: Duel.map ? "map" : "random"
            onClicked: Actions.openDialog("duel/DuelMapDialog")

            Accessible.name: qsTr("Map") + ": " + text
        }
    }
}
