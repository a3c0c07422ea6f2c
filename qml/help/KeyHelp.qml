import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic lists the controls, with the keys that the player has set.
ColumnLayout {
    id: help

    function listed(gestures: var, actions: var): string {
        //: This separates the items in a list of keys.
        return gestures.concat(names.keysOf(actions)).join(qsTr(", ", "between keys")) || "—";
    }

    spacing: Theme.scaled(9)

    KeyNames {
        id: names
    }

    Figure {
        label: names.ofAction("select")
        //: Two ways to select a tile. A list of keys follows.
        value: help.listed([qsTr("Click, tap")], ["select"])
    }
    Figure {
        label: names.ofAction("deselect")
        //: This is how a selected tile is deselected.
        value: help.listed([qsTr("Click it again")], ["deselect"])
    }
    Figure {
        label: names.ofAction("light-face")
        //: Two ways to light all equal tiles. A list of keys follows.
        value: help.listed([qsTr("Right click, long press")], ["light-face"])
    }
    Figure {
        label: qsTr("Move the cursor, or steer")
        value: help.listed([qsTr("Arrow keys"), names.steering].filter(Boolean), [])
    }
    Figure {
        label: qsTr("Jump to the next tile")
        value: help.listed([], ["jump-up", "jump-left", "jump-down", "jump-right"])
    }
    Figure {
        label: names.ofAction("hint")
        value: help.listed([], ["hint"])
    }
    Figure {
        label: names.ofAction("shuffle")
        value: help.listed([], ["shuffle"])
    }
    Figure {
        label: [names.ofAction("bomb"), names.ofAction("freeze")].join(qsTr(", ", "between keys"))
        value: help.listed([], ["bomb", "freeze"])
    }
    Figure {
        label: names.ofAction("pause")
        value: help.listed([], ["pause"])
    }
    Figure {
        label: qsTr("Open a menu")
        value: help.listed([], ["menu-bar", "game-menu", "move-menu", "music-menu", "settings-menu", "help-menu"])
    }
    Figure {
        label: qsTr("Play your own music")
        value: qsTr("Drop files or a folder on the window")
    }
    Paragraph {
        text: qsTr("You can change the keys in Preferences.")
        color: Theme.muted

        Layout.fillWidth: true
    }
}
