pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.MenuBar {
    id: bar

    // `titlesWidth` is the width that the menus' titles take, from the bar's left edge.
    readonly property real titlesWidth: leftPadding + implicitContentWidth

    // The bar emits `dismissed` when its menus have closed, and the page should have the keyboard again.
    signal dismissed

    function isOpen(): bool {
        return [game, move, settings, help].some(menu => menu.visible);
    }

    function giveFocusBack(): void {
        if (!App.hasDialog && !isOpen())
            dismissed();
    }

    implicitHeight: Theme.menuRow
    leftPadding: 6

    Accessible.name: qsTr("Menu bar")

    delegate: T.MenuBarItem {
        id: item

        implicitWidth: Math.max(44, implicitContentWidth + 22)
        implicitHeight: Theme.menuRow
        // If a menu closes while its title is hovered, Qt 6.4 believes it is still open, and the next click shuts it.
        hoverEnabled: false

        Accessible.name: text

        contentItem: Label {
            text: item.text
            horizontalAlignment: Text.AlignHCenter
        }

        background: Rectangle {
            radius: 6
            color: Theme.hover
            visible: pointer.hovered || item.menu.visible
        }

        HoverHandler {
            id: pointer

            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            onHoveredChanged: {
                if (hovered && bar.isOpen() && !item.menu.visible)
                    item.triggered();
            }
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

    Connections {
        function onPressed(action: string): void {
            const index = action === "menu-bar" ? 0 : ["game-menu", "move-menu", "settings-menu", "help-menu"].indexOf(action);
            (bar.itemAt(index) as T.MenuBarItem)?.triggered();
        }

        target: Keymap
    }

    LazyMenu {
        id: game

        readonly property bool warnsOfLoad: App.loadCostsRank

        title: qsTr("Game")
        entries: Qt.resolvedUrl("GameMenu.qml")
        onAboutToShow: App.lookAtSave()
        onWarnsOfLoadChanged: Qt.callLater(fit)
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: move

        title: qsTr("Move")
        entries: Qt.resolvedUrl("MoveMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: settings

        title: qsTr("Settings")
        entries: Qt.resolvedUrl("SettingsMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: help

        title: qsTr("Help")
        entries: Qt.resolvedUrl("HelpMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }
}
