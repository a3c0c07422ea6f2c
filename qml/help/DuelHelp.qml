pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic explains Duel, its attacks and its rooms.
ColumnLayout {
    id: help

    readonly property list<GameAction> actions: [Actions.mirror, Actions.fog, Actions.extra, Actions.nextTarget]
    readonly property list<string> effects: [qsTr("Flips their board left to right."), qsTr("For four seconds, about three quarters of their tiles are hidden: all but those around their pointer."), qsTr("Two more pairs land on their board."), qsTr("Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds. The same attack never hits a player twice in a row.")]

    spacing: Theme.scaled(12)

    HelpItem {
        title: Modes.nameOf("duel")
        text: qsTr("Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Everyone starts with a Hint and a Shuffle. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack, and so do eight matches without an item.")

        TwistPicture {
            twist: "duel"
        }
    }
    Repeater {
        model: help.actions.length

        HelpItem {
            id: entry

            required property int index
            readonly property GameAction action: help.actions[index]

            title: action.tip()
            text: help.effects[index]

            Icon {
                size: Theme.scaled(44)
                name: entry.action.glyph
                color: Theme.accent
            }
        }
    }
    HelpItem {
        title: qsTr("Head starts and titles")
        text: qsTr("The host can give a player a head start of up to %n pair(s). Rounds that count move your rating, which earns ten titles.", "", Catalogue.mostHeadStart)

        Icon {
            size: Theme.scaled(44)
            name: "head-start"
            color: Theme.accent
        }
    }
    RoomHelpItem {
    }
}
