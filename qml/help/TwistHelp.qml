pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic explains the twists: Rush with its props, stones and ice.
ColumnLayout {
    id: help

    readonly property list<string> items: ["hint", "shuffle", "bomb", "freeze"]
    readonly property list<string> effects: [qsTr("Marks a pair that you can match, and draws its line."), qsTr("Mixes the tiles that are left, so that the board can be cleared."), qsTr("Pick any tile, even an iced one. It goes with an equal tile, wherever that lies."), qsTr("The clock stands still for eight seconds, and your matches stay in a row.")]

    spacing: Theme.scaled(14)

    HelpItem {
        title: Modes.nameOf("rush")
        text: Modes.named("rush").rules

        TwistPicture {
            twist: "rush"
        }
    }
    Repeater {
        model: help.items.length

        HelpItem {
            id: entry

            required property int index

            title: Actions.named(help.items[index]).tip()
            text: help.effects[index]

            TwistPicture {
                twist: help.items[entry.index]
            }
        }
    }
    HelpItem {
        title: qsTr("Stones")
        text: qsTr("A stone blocks lines and never goes. Clear the tiles around it.")

        TwistPicture {
            twist: "stones"
        }
    }
    HelpItem {
        title: qsTr("Ice")
        text: qsTr("An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.")

        TwistPicture {
            twist: "ice"
        }
    }
}
