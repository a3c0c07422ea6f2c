pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.MenuBar {
    id: bar

    // `titlesWidth` is the width that the menus' titles take, from the bar's left edge.
    readonly property real titlesWidth: leftPadding + implicitContentWidth

    readonly property int fullTitlesWidth: Array.from(titles.children).reduce((sum, title) => sum + (title.leastWidth ?? 0), leftPadding)
    // Titles that do not all fit give way to icons.
    readonly property bool showsIcons: width > 0 && fullTitlesWidth > width

    // The bar emits `dismissed` when its menus have closed, and the page should have the keyboard again.
    signal dismissed

    function isOpen(): bool {
        return [game, play, music, settings, help].some(menu => menu.visible);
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

        readonly property int leastWidth: Math.max(44, Math.ceil(implicitContentWidth) + Theme.scaled(11))
        readonly property bool hasRoomToSpare: bar.width >= Math.max(Theme.scaled(520), bar.fullTitlesWidth + 5 * Theme.scaled(11))

        implicitWidth: bar.showsIcons ? Theme.scaled(48) : hasRoomToSpare ? Math.max(44, implicitContentWidth + Theme.scaled(22)) : leastWidth
        implicitHeight: Theme.menuRow
        // If a menu closes while its title is hovered, Qt 6.4 believes it is still open, and the next click shuts it.
        hoverEnabled: false

        Accessible.name: text

        contentItem: Label {
            visible: !bar.showsIcons
            text: item.text
            horizontalAlignment: Text.AlignHCenter
        }

        background: Rectangle {
            radius: 6
            color: Theme.hover
            visible: pointer.hovered || item.menu.visible
        }

        Icon {
            anchors.centerIn: parent
            name: bar.showsIcons ? ["home", "play", "music", "settings", "help"][[game, play, music, settings, help].indexOf(item.menu)] ?? "" : ""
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
        id: titles

        Repeater {
            model: bar.contentModel
        }
    }

    background: Rectangle {
        color: Theme.chrome
    }

    Connections {
        function onPressed(action: string): void {
            const index = action === "menu-bar" ? 0 : ["game-menu", "move-menu", "music-menu", "settings-menu", "help-menu"].indexOf(action);
            (bar.itemAt(index) as T.MenuBarItem)?.triggered();
        }

        target: Keymap
    }

    LazyMenu {
        id: game

        //: The title of a menu.
        title: qsTr("Game")
        entries: Qt.resolvedUrl("GameMenu.qml")
        onAboutToShow: App.lookAtSave()
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: play

        //: The title of the menu that holds Hint, Shuffle and Undo.
        title: qsTr("Play", "menu")
        entries: Qt.resolvedUrl("PlayMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }

    LazyMenu {
        id: music

        title: qsTr("Music")
        entries: Qt.resolvedUrl("MusicMenu.qml")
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

        //: The title of a menu.
        title: qsTr("Help")
        entries: Qt.resolvedUrl("HelpMenu.qml")
        onClosed: Qt.callLater(bar.giveFocusBack)
    }
}
