import QtQuick
import QtQuick.Layouts
import Lianliankan

// The options of a round. A guest sees them, but only the host can change them.
GridLayout {
    id: options

    readonly property string whyOff: qsTr("Only the host can change this.")

    columnSpacing: 28
    rowSpacing: 10

    // Equal preferred widths make the layout share its width equally between the columns.
    FormRow {
        label: qsTr("Items")
        note: qsTr("Quick matches in a row earn help, and attacks to throw.")

        Layout.preferredWidth: 1

        Switch {
            text: qsTr("Items")
            ticked: Duel.props
            enabled: Duel.isHost
            whyOff: options.whyOff
            opacity: enabled ? 1 : Theme.dimmed
            onClicked: Duel.choose(Duel.teams, !ticked, Duel.map)
        }
    }
    FormRow {
        label: qsTr("Teams")
        note: qsTr("A team wins when any member clears.")

        Layout.preferredWidth: 1

        Switch {
            text: qsTr("Teams")
            ticked: Duel.teams
            enabled: Duel.isHost
            whyOff: options.whyOff
            opacity: enabled ? 1 : Theme.dimmed
            onClicked: Duel.choose(!ticked, Duel.props, Duel.map)
        }
    }
    FormRow {
        label: qsTr("Shape")

        Layout.columnSpan: options.columns
        Layout.preferredWidth: 1

        Button {
            text: Duel.map ? MapNames.of(Duel.map) : qsTr("A New Shape Each Round")
            glyph: Duel.map ? "map" : "random"
            enabled: Duel.isHost
            whyOff: options.whyOff
            onClicked: Actions.openDialog("duel/DuelMapDialog")

            Accessible.name: qsTr("Shape") + ": " + text
        }
    }
}
