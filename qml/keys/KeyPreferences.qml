pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This page of Preferences lists every action, and lets the player change its key.
Column {
    id: page

    // Each heading is keyed by the first action of its group.
    readonly property var headings: {
        "hint": qsTr("Moves"),
        "new-game": qsTr("Game"),
        "music": qsTr("Sound"),
        "show-toolbar": qsTr("Settings and help"),
        "menu-bar": qsTr("Menus"),
        "select": qsTr("On the board")
    }

    spacing: 6

    KeyNames {
        id: keyNames
    }

    Repeater {
        model: Keymap.actions()

        Column {
            id: entry

            required property string modelData

            width: page.width

            Paragraph {
                visible: text !== ""
                topPadding: 8
                bottomPadding: 4
                text: page.headings[entry.modelData] ?? ""
                color: Theme.accent
                font.bold: true
            }
            KeyRow {
                action: entry.modelData
                names: keyNames
            }
        }
    }

    Paragraph {
        width: parent.width
        topPadding: 6
        text: qsTr("W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
