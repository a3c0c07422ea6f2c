pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of Preferences lists every action, and lets the player change its key.
ColumnLayout {
    id: page

    // `headingOf` returns the heading of the group that begins with this action, if one does.
    function headingOf(action: string): string {
        switch (action) {
        case "hint":
            //: The heading of the keys for Hint, Shuffle, Undo and the like.
            return qsTr("Moves");
        case "new-game":
            //: The heading of the keys that start, save and pause a game.
            return qsTr("Game");
        case "music":
            return qsTr("Sound");
        case "show-toolbar":
            return qsTr("Settings and help");
        case "menu-bar":
            return qsTr("Menus");
        case "select":
            return qsTr("On the board");
        default:
            return "";
        }
    }

    spacing: Theme.scaled(6)

    KeyNames {
        id: keyNames
    }

    Repeater {
        model: Keymap.actions()

        ColumnLayout {
            id: entry

            required property string modelData

            spacing: 0

            Paragraph {
                Layout.fillWidth: true
                visible: text !== ""
                topPadding: Theme.scaled(8)
                bottomPadding: Theme.scaled(4)
                text: page.headingOf(entry.modelData)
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
        Layout.fillWidth: true
        topPadding: Theme.scaled(6)
        text: qsTr("W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
