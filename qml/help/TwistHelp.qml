pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This help topic explains the twists: Rush with its props, stones and ice. It shows those that `twists` lists.
Column {
    id: help

    property list<string> twists: ["rush", "stones", "ice"]

    spacing: 14

    HelpItem {
        width: help.width
        visible: help.twists.includes("rush")
        indent: 60
        title: Modes.nameOf("rush")
        text: Modes.named("rush").rules

        Sprite {
            width: 48
            picture: "mode-rush"
        }
    }
    Repeater {
        model: help.twists.includes("rush") ? 2 : 0

        HelpItem {
            id: prop

            required property int index
            readonly property GameAction action: index ? Actions.freeze : Actions.bomb

            width: help.width
            indent: 60
            title: action.tip()
            text: index ? qsTr("The clock and your combo stand still for eight seconds, while you play on.") : qsTr("Pick any tile, even an iced one. It goes with a twin, wherever that lies.")

            Icon {
                x: 6
                size: 36
                name: prop.action.glyph
                color: Theme.accent
            }
        }
    }
    HelpItem {
        width: help.width
        visible: help.twists.includes("stones")
        indent: 60
        title: qsTr("Stones")
        text: qsTr("A stone blocks lines and never goes. Clear the tiles around it.")

        MarkImage {
            x: 4
            width: 40
            letter: "o"
        }
    }
    HelpItem {
        width: help.width
        visible: help.twists.includes("ice")
        indent: 60
        title: qsTr("Ice")
        text: qsTr("An iced tile blocks lines and cannot be picked. It thaws when a tile right beside, above or below it goes.")

        TileImage {
            x: 4
            width: 40
            face: 13
            body: "body+ice"
        }
    }
}
