import QtQuick
import Lianliankan

// The toolbar shows the buttons that suit the page on show, as many as fit.
Rectangle {
    id: bar

    readonly property bool showsTiles: Actions.game.isOnShow && !Actions.isReviewing
    readonly property var ofPage: showsTiles ? [hint, shuffle, undo] : Actions.showsFiveSnake ? [hint, undo] : Actions.isDrawing ? [undo, redo] : []
    // A narrow window drops buttons from the end of this list. The menus have them all.
    readonly property var byImportance: [games, pause, ...ofPage, ...(showsTiles && Actions.game.hasOwnMap ? [mapEditor] : []), music, changeMusic, newGame, fullScreen, ...(showsTiles ? [redo, rewind, lamp] : []), hallOfFame, musicPlayer]
    // The buttons that a tile mode lacks still count against the room, so that the others stay put in every mode.
    readonly property var lacking: {
        if (!showsTiles || Actions.game.singleBoard)
            return [];
        return Actions.showsPuzzle ? [shuffle, rewind, lamp] : Actions.game.canGoBack ? [rewind, lamp] : [undo, redo, rewind, lamp];
    }
    // Where long captions would push out the buttons that matter most, all buttons show only their icons.
    readonly property bool showsCaptions: games.widthWithCaption + Math.max(Theme.scaled(60), pause.widthWithCaption) + hint.widthWithCaption + shuffle.widthWithCaption + undo.widthWithCaption <= width - 12 - divider.width
    readonly property var shown: {
        let room = width - 12 - divider.width;
        return byImportance.filter(button => (room -= button.width) >= 0 && !lacking.includes(button));
    }

    objectName: "toolbar"
    height: games.height + 5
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
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: newGame

            command: Actions.newGame
            visible: bar.shown.includes(newGame)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: pause

            command: Actions.pause
            visible: bar.shown.includes(pause)
            showsCaption: bar.showsCaptions
            // The button is wide enough for Resume too, so that a pause moves nothing.
            width: Math.max(Theme.scaled(60), implicitWidth)
        }
        Item {
            id: divider

            width: 13
            height: games.height
            visible: bar.ofPage.length > 0

            Rectangle {
                anchors.centerIn: parent
                width: 1
                height: parent.height - 16
                color: Theme.line
            }
        }
        ToolButton {
            id: hint

            command: Actions.hint
            visible: bar.shown.includes(hint)
            showsCaption: bar.showsCaptions
            isSuggested: Actions.game.offersHint
        }
        ToolButton {
            id: shuffle

            command: Actions.shuffle
            visible: bar.shown.includes(shuffle)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: undo

            command: Actions.undo
            visible: bar.shown.includes(undo)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: redo

            command: Actions.redo
            visible: bar.shown.includes(redo)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: rewind

            command: Actions.rewind
            visible: bar.shown.includes(rewind)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: lamp

            command: Actions.lamp
            visible: bar.shown.includes(lamp)
            showsCaption: bar.showsCaptions
        }
    }

    Row {
        x: parent.width - width - 6
        y: 1

        ToolButton {
            id: mapEditor

            command: Actions.mapEditor
            visible: bar.shown.includes(mapEditor)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: hallOfFame

            command: Actions.hallOfFame
            visible: bar.shown.includes(hallOfFame)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: music

            command: Actions.music
            visible: bar.shown.includes(music)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: changeMusic

            command: Actions.changeMusic
            visible: bar.shown.includes(changeMusic)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: musicPlayer

            command: Actions.musicPlayer
            visible: bar.shown.includes(musicPlayer)
            showsCaption: bar.showsCaptions
        }
        ToolButton {
            id: fullScreen

            command: Actions.fullScreen
            visible: bar.shown.includes(fullScreen)
            showsCaption: bar.showsCaptions
        }
    }

    Rectangle {
        y: parent.height - 1
        width: parent.width
        height: 1
        color: Theme.line
    }
}
