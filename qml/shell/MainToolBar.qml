import QtQuick
import QtQuick.Templates as T
import Lianliankan

Rectangle {
    id: bar

    readonly property bool showsMoves: App.page === App.Tiles
    readonly property bool showsSolver: showsMoves && Game.singleBoard
    // The narrowest window has no room for everything at once.
    readonly property bool isCrowded: showsSolver && width < 860

    objectName: "toolbar"
    height: 53
    color: Theme.chrome

    Accessible.role: Accessible.ToolBar
    Accessible.name: qsTr("Toolbar")

    Row {
        x: 6
        y: 1

        ToolButton {
            command: Actions.chooseGame
        }
        ToolButton {
            command: Actions.newGame
        }
        ToolButton {
            command: Actions.pause
            width: 56
        }
        Item {
            width: 13
            height: 48
            visible: bar.showsMoves

            Rectangle {
                anchors.centerIn: parent
                width: 1
                height: 32
                color: Theme.line
            }
        }
        ToolButton {
            command: Actions.hint
            visible: bar.showsMoves
        }
        ToolButton {
            command: Actions.shuffle
            visible: bar.showsMoves
        }
        ToolButton {
            command: Actions.undo
            visible: bar.showsMoves
        }
        ToolButton {
            command: Actions.redo
            visible: bar.showsMoves
        }
        ToolButton {
            command: Actions.rewind
            visible: bar.showsSolver
        }
        ToolButton {
            command: Actions.lamp
            visible: bar.showsSolver
        }
    }

    Row {
        x: parent.width - width - 6
        y: 1

        ToolButton {
            command: Actions.hallOfFame
            visible: !bar.isCrowded
        }
        ToolButton {
            command: Actions.music
        }
        ToolButton {
            id: volume

            command: GameAction {
                text: qsTr("Volume")
                caption: qsTr("Vol. %1").arg(Sound.volume)
                glyph: Sound.volume > 0 ? "volume" : "volume-off"
                onTriggered: {
                    volumeMenu.source = "../menus/VolumeMenu.qml";
                    (volumeMenu.item as T.Popup).open();
                }
            }

            Loader {
                id: volumeMenu

                y: volume.height
            }
        }
        ToolButton {
            command: Actions.changeMusic
            visible: !bar.isCrowded
        }
        ToolButton {
            command: Actions.fullScreen
        }
    }

    Rectangle {
        y: parent.height - 1
        width: parent.width
        height: 1
        color: Theme.line
    }
}
