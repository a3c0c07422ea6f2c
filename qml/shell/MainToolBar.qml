import QtQuick
import Lianliankan

// The toolbar shows the buttons that suit the page on show, as many as fit.
Rectangle {
    id: bar

    readonly property bool showsMoves: Actions.game.isOnShow
    readonly property bool showsGomoku: App.page === App.Game && App.pageMode === "five-snake"
    readonly property bool showsUndo: showsMoves && Actions.game.canGoBack || Actions.isDrawing
    readonly property bool showsSolver: showsMoves && Actions.game.singleBoard
    // A narrow window drops buttons from the end of this list. The menus have them all.
    readonly property var byImportance: [games, pause, ...(showsMoves ? [hint, shuffle] : showsGomoku ? [hint] : []), ...(showsUndo || showsGomoku ? [undo] : []), ...(Actions.isDrawing ? [redo] : []), ...(showsMoves && Actions.game.hasOwnMap ? [mapEditor] : []), music, fullScreen, newGame, ...(showsSolver ? [rewind, lamp] : []), ...(showsMoves && showsUndo ? [redo] : []), ...(showsMoves && Actions.game.mode === "classic" ? [classicMap] : []), musicPlayer, hallOfFame]
    readonly property var shown: {
        let room = width - 12 - divider.width;
        return byImportance.filter(button => (room -= button.width) >= 0);
    }

    objectName: "toolbar"
    height: 53
    color: Theme.chrome

    Accessible.role: Accessible.ToolBar
    Accessible.name: qsTr("Toolbar")

    Row {
        x: 6
        y: 1

        ToolButton {
            id: games

            command: Actions.chooseGame
            visible: bar.shown.includes(games)
        }
        ToolButton {
            id: newGame

            command: Actions.newGame
            visible: bar.shown.includes(newGame)
        }
        ToolButton {
            id: pause

            command: Actions.pause
            visible: bar.shown.includes(pause)
            width: Math.max(56, implicitWidth)
        }
        Item {
            id: divider

            width: 13
            height: 48
            visible: bar.showsMoves || bar.showsGomoku || bar.showsUndo

            Rectangle {
                anchors.centerIn: parent
                width: 1
                height: 32
                color: Theme.line
            }
        }
        ToolButton {
            id: hint

            command: Actions.hint
            visible: bar.shown.includes(hint)
        }
        ToolButton {
            id: shuffle

            command: Actions.shuffle
            visible: bar.shown.includes(shuffle)
        }
        ToolButton {
            id: undo

            command: Actions.undo
            visible: bar.shown.includes(undo)
        }
        ToolButton {
            id: redo

            command: Actions.redo
            visible: bar.shown.includes(redo)
        }
        ToolButton {
            id: rewind

            command: Actions.rewind
            visible: bar.shown.includes(rewind)
        }
        ToolButton {
            id: lamp

            command: Actions.lamp
            visible: bar.shown.includes(lamp)
        }
    }

    Row {
        x: parent.width - width - 6
        y: 1

        ToolButton {
            id: classicMap

            command: Actions.classicMap
            visible: bar.shown.includes(classicMap)
        }
        ToolButton {
            id: mapEditor

            command: Actions.mapEditor
            visible: bar.shown.includes(mapEditor)
        }
        ToolButton {
            id: hallOfFame

            command: Actions.hallOfFame
            visible: bar.shown.includes(hallOfFame)
        }
        ToolButton {
            id: music

            command: Actions.music
            visible: bar.shown.includes(music)
        }
        ToolButton {
            id: musicPlayer

            command: Actions.musicPlayer
            visible: bar.shown.includes(musicPlayer)
        }
        ToolButton {
            id: fullScreen

            command: Actions.fullScreen
            visible: bar.shown.includes(fullScreen)
        }
    }

    Rectangle {
        y: parent.height - 1
        width: parent.width
        height: 1
        color: Theme.line
    }
}
