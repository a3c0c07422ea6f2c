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

    Shortcut {
        sequence: "F10"
        onActivated: (bar.itemAt(0) as T.MenuBarItem).triggered()
    }

    LazyMenu {
        id: game

        title: qsTr("&Game")
        entries: Qt.resolvedUrl("GameMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: move

        title: qsTr("&Move")
        entries: Qt.resolvedUrl("MoveMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: settings

        title: qsTr("&Settings")
        entries: Qt.resolvedUrl("SettingsMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: help

        title: qsTr("&Help")
        entries: Qt.resolvedUrl("HelpMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }
}
