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
        visible: !Room.isTogether
        //: Things that a player earns and uses, such as a Hint or a Bomb.
        label: qsTr("Items")
        note: qsTr("Quick matches earn help and attacks.")

        Layout.preferredWidth: 1

        Switch {
            text: qsTr("Items")
            ticked: Room.props
            enabled: Room.isHost
            whyOff: options.whyOff
            opacity: enabled ? 1 : Theme.dimmed
            onClicked: Room.setProps(!ticked)
        }
    }
    FormRow {
        visible: !Room.isTogether
        label: qsTr("Teams")
        note: qsTr("A team wins when any member clears.")

        Layout.preferredWidth: 1

        Switch {
            text: qsTr("Teams")
            ticked: Room.teams
            enabled: Room.isHost
            whyOff: options.whyOff
            opacity: enabled ? 1 : Theme.dimmed
            onClicked: Room.setTeams(!ticked)
        }
    }
    FormRow {
        //: The shape of the board.
        label: qsTr("Shape")

        Layout.columnSpan: Room.isTogether ? options.columns : 1
        Layout.preferredWidth: 1

        Button {
            text: shapeName.elidedText
            glyph: Room.map || Room.hasOwnMap ? "map" : "random"
            enabled: Room.isHost
            whyOff: options.whyOff
            onClicked: Actions.openDialog("room/RoomMapDialog")

            //: %1 is the name of the board's shape.
            Accessible.name: qsTr("Shape: %1").arg(shapeName.text)

            // The name of a player's own map may be of any length.
            TextMetrics {
                id: shapeName

                text: {
                    if (Room.hasOwnMap)
                        return Room.isHost ? MapNames.of(Room.ownMapName) : qsTr("The Host’s Own Shape");
                    if (Room.map)
                        return MapNames.of(Room.map);
                    return Room.isTogether ? qsTr("A New Shape Each Board") : qsTr("A New Shape Each Round");
                }
                elide: Qt.ElideRight
                elideWidth: Theme.scaled(220)
                font.family: Languages.spoken
                font.pixelSize: Theme.textSize
            }
        }
    }
    FormRow {
        visible: !Room.isTogether
        //: A head start lets a player begin with fewer tiles.
        label: qsTr("Head starts")
        note: qsTr("A slower player begins with fewer tiles.")

        Layout.preferredWidth: 1

        Button {
            //: A button that opens the dialog in which head starts are given.
            text: qsTr("Give…")
            glyph: "head-start"
            enabled: Room.isHost
            whyOff: options.whyOff
            onClicked: Actions.openDialog("room/HeadStartDialog")

            Accessible.name: qsTr("Head starts")
        }
    }
}
