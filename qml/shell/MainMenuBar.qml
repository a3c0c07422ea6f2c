pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.MenuBar {
    id: bar

    // The menus have closed, and the page should have the keyboard again.
    signal dismissed

    function giveFocusBack(): void {
        if (!App.hasDialog && ![game, move, settings, help].some(menu => menu.visible))
            dismissed();
    }

    implicitHeight: Theme.menuRow
    leftPadding: 6

    Accessible.name: qsTr("Menu bar")

    delegate: T.MenuBarItem {
        id: item

        implicitWidth: Math.max(44, implicitContentWidth + 22)
        implicitHeight: Theme.menuRow
        hoverEnabled: true

        Accessible.name: Names.withoutMnemonic(text)

        contentItem: Label {
            text: Names.withoutMnemonic(item.text)
            horizontalAlignment: Text.AlignHCenter
        }

        background: Rectangle {
            radius: 6
            color: Theme.hover
            visible: item.hovered || item.menu.visible
        }
    }

    contentItem: Row {
        Repeater {
            model: bar.contentModel
        }
    }

    background: Rectangle {
        color: Theme.chrome
    }

    GameMenu {
        id: game

        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    Menu {
        id: move

        title: qsTr("&Move")
        onClosed: Qt.callLater(bar.giveFocusBack)

        MenuEntry {
            command: Actions.hint
        }
        MenuEntry {
            command: Actions.shuffle
        }
        MenuSeparator {
        }
        MenuEntry {
            command: Actions.undo
        }
        MenuEntry {
            command: Actions.redo
        }
        MenuSeparator {
        }
        MenuEntry {
            command: Actions.rewind
        }
        MenuEntry {
            command: Actions.lamp
        }
    }

    SettingsMenu {
        id: settings

        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    Menu {
        id: help

        title: qsTr("&Help")
        onClosed: Qt.callLater(bar.giveFocusBack)

        MenuEntry {
            command: Actions.howToPlay
        }
        MenuEntry {
            command: Actions.about
        }
    }
}
