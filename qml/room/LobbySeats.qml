pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This grid holds the lobby's seats, and the host's buttons that fill the next one.
GridLayout {
    id: grid

    required property int availableWidth
    // Every seat has the same width, even one that is alone in its row.
    readonly property int seatWidth: (availableWidth + columnSpacing) / columns - columnSpacing
    readonly property int seatHeight: Theme.target + 20
    // A seat needs room for its portrait, a short name, a level and its buttons.
    readonly property int leastSeatWidth: 2 * Theme.target + 48 + Theme.scaled(Room.teams ? 237 : 191)
    readonly property bool canAdd: Room.isHost && !Room.isFull
    readonly property bool hasPeople: Array.from(children).some(child => (child as LobbySeat)?.holdsPerson)

    columns: availableWidth < 2 * leastSeatWidth ? 1 : 2
    columnSpacing: 8
    rowSpacing: 8

    // Each seat keeps its place, and the keyboard focus, as others come and go.
    Repeater {
        model: Catalogue.mostSeats

        LobbySeat {
            visible: index < Room.seatCount

            Layout.preferredWidth: grid.seatWidth
            Layout.minimumHeight: grid.seatHeight
            Layout.fillHeight: true
        }
    }
    Button {
        visible: grid.canAdd
        text: Room.isTogether ? qsTr("Add a Computer Partner") : qsTr("Add a Computer Player")
        glyph: "plus"
        onClicked: Room.addRival()

        Layout.preferredWidth: grid.seatWidth
        Layout.minimumHeight: grid.seatHeight
        Layout.fillHeight: true
    }
    Button {
        visible: grid.canAdd && Room.isTogether && !Room.sharesWindow && Room.hasSeat
        text: qsTr("Add a Player at This Keyboard")
        glyph: "keyboard"
        onClicked: Room.addKeyboardPlayer()

        Layout.preferredWidth: grid.seatWidth
        Layout.minimumHeight: grid.seatHeight
        Layout.fillHeight: true
    }
}
