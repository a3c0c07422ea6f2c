pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This page of Preferences lists every action, and lets the player change its key.
ColumnLayout {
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
        Layout.fillWidth: true
        topPadding: Theme.scaled(6)
        text: qsTr("W, A, S and D mean the keys in those places of a US keyboard, whatever your layout.")
        color: Theme.muted
        font.pixelSize: Theme.smallSize
    }
}
