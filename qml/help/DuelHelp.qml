pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic explains Duel, its attacks and its rooms.
ColumnLayout {
    id: help

    readonly property list<GameAction> actions: [Actions.mirror, Actions.fog, Actions.extra, Actions.nextTarget]
    readonly property list<string> effects: [qsTr("Flips their board left to right."), qsTr("For four seconds, they see only the tiles around their pointer."), qsTr("Two more pairs land on their board."), qsTr("Attacks go to the leading opponent, unless you press another’s board. The victim is warned, and is then safe for five seconds.")]

    spacing: Theme.scaled(12)

    HelpItem {
        title: Modes.nameOf("duel")
        text: qsTr("Two to six players get the same board, and the first to clear it wins. Whoever makes no match for 30 seconds is out. Five quick matches in a row earn a Hint, a Shuffle, a Bomb or an attack.")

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
        title: qsTranslate("FriendsRow", "With friends")
        text: qsTr("One player hosts a room, and the others join it with its code. Such a round does not pause. The connection is not encrypted: it is meant for a home network or a VPN.")

        Icon {
            size: Theme.scaled(44)
            name: "network"
            color: Theme.accent
        }
    }
}
