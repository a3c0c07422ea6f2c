pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic explains the twists: Rush with its props, the obstacles, and the goals of Journey's trails.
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
        //: Obstacles on the board.
        title: qsTr("Stones")
        text: qsTr("A stone blocks lines and never goes. Clear the tiles around it.")

        TwistPicture {
            twist: "stones"
        }
    }
    HelpItem {
        //: An obstacle that covers a tile.
        title: qsTr("Ice")
        text: qsTr("An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.")

        TwistPicture {
            twist: "ice"
        }
    }
    HelpItem {
        title: qsTr("Keys and locks")
        text: qsTr("A locked tile blocks lines and cannot be picked. All the locks open when the last tile with a key goes.")

        TwistPicture {
            twist: "locks"
        }
    }
    HelpItem {
        //: Obstacles that hide the pictures of tiles.
        title: qsTr("Veils")
        text: qsTr("A veiled tile can be matched, but shows its picture only while it is picked. The veil lifts when a tile right beside, above or below it goes.")

        TwistPicture {
            twist: "veils"
        }
    }
    HelpItem {
        //: This is the goal of a Journey level.
        title: qsTr("Rescue")
        text: qsTr("In some Journey levels only the tiles with a lifebuoy must go, and you have a limited number of matches.")

        TwistPicture {
            twist: "rescue"
        }
    }
    HelpItem {
        //: This is the goal of a Journey level: quick matches in a row.
        title: qsTr("Chain")
        text: qsTr("In some Journey levels you must make a number of quick matches in a row, as well as clear the board.")

        TwistPicture {
            twist: "chain"
        }
    }
}
