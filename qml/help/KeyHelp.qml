import QtQuick
import Lianliankan

Column {
    spacing: 9

    Figure {
        label: qsTr("Select a tile")
        value: qsTr("Click, tap, Space or Enter")
    }
    Figure {
        label: qsTr("Deselect")
        value: qsTr("Click it again, or Esc")
    }
    Figure {
        label: qsTr("Light all tiles of one face")
        value: qsTr("Right click, long press or Menu key")
    }
    Figure {
        label: qsTr("Move the cursor")
        value: qsTr("Arrow keys")
    }
    Figure {
        label: qsTr("Jump to the next tile")
        value: qsTr("Ctrl and an arrow key")
    }
    Figure {
        label: Actions.hint.text
        value: Actions.hint.keys
    }
    Figure {
        label: Actions.shuffle.text
        value: Actions.shuffle.keys
    }
    Figure {
        label: qsTr("Pause")
        value: Actions.pause.keys
    }
    Figure {
        label: qsTr("Open a menu")
        value: "Alt+G, Alt+M, Alt+S, Alt+H"
    }
    Figure {
        label: qsTr("Play your own music")
        value: qsTr("Drop a file on the window")
    }
}
