import QtQuick
import QtQuick.Layouts
import Lianliankan

// The lobby's heading names the game, and says what it is or what has gone wrong. A host changes the game here.
Item {
    id: heading

    required property string error
    required property bool isNarrow
    required property bool isCompact
    readonly property string mode: Room.isTogether ? "together" : "duel"

    implicitHeight: parts.implicitHeight
    // The lobby rests the keyboard focus here, and Tab must lead on to its controls.
    activeFocusOnTab: activeFocus

    Accessible.role: Accessible.Grouping
    Accessible.name: error || Modes.nameOf(mode)

    GridLayout {
        id: parts

        width: heading.width
        columns: heading.isNarrow ? 2 : 3
        columnSpacing: 16
        rowSpacing: 8

        Sprite {
            readonly property int size: Theme.scaled(heading.isCompact ? 44 : 64)

            picture: "mode-" + heading.mode
            sourceSize: Qt.size(size, size)

            Layout.preferredWidth: size
            Layout.preferredHeight: size
        }
        Column {
            Layout.fillWidth: true
            Layout.preferredWidth: 0

            Paragraph {
                width: parent.width
                text: Modes.nameOf(heading.mode)
                font.pixelSize: heading.isCompact ? Theme.titleSize : Theme.scaled(26)
                font.bold: true
            }
            Paragraph {
                width: parent.width
                text: heading.error || (Room.isTogether ? qsTr("Clear one board together, before the time runs out.") : qsTr("Everyone gets the same board. The first to clear it wins."))
                color: heading.error ? Theme.danger : Theme.muted
                font.bold: heading.error !== ""
            }
        }
        Segments {
            objectName: "roomKind"
            visible: Room.isLive && Room.isHost
            //: The choice of which game to play.
            label: qsTr("Game")
            keys: ["duel", "together"]
            names: Array.from(keys, key => Modes.nameOf(key))
            current: heading.mode
            onChosen: key => Room.setTogether(key === "together")

            Layout.columnSpan: heading.isNarrow ? 2 : 1
            Layout.fillWidth: heading.isNarrow
            Layout.maximumWidth: Infinity
        }
    }
}
