import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.ApplicationWindow {
    id: window

    property bool isQuitConfirmed: false
    readonly property bool wantsFullScreen: Settings.fullScreen
    // The desktop may span several screens. The frame needs room, and so do the panels that Wayland does not report.
    readonly property int mostWidth: Math.min(Screen.width, Screen.desktopAvailableWidth) - 8
    readonly property int mostHeight: Math.min(Screen.height, Screen.desktopAvailableHeight) - (Qt.platform.pluginName.startsWith("wayland") ? 88 : 40)
    readonly property size firstSize: firstSizeOn(Qt.size(Screen.width, Screen.height))
    // Where the screen is too low for large text, the pages make up for it in width.
    readonly property bool isScreenLow: 400 * Theme.chosenScale > mostHeight

    // `firstSizeOn` returns the size of a new player's window, which on a large screen is three quarters of the screen.
    function firstSizeOn(screenSize: size): size {
        if (screenSize.width <= 1600 && screenSize.height <= 1000)
            return Qt.size(1040, 740);
        const high = Math.max(740, 0.75 * screenSize.height);
        const wide = Math.max(1040, Math.min(0.75 * screenSize.width, high * 16 / 9));
        return Qt.size(Math.round(wide), Math.round(high));
    }

    // Not every platform enlarges a window whose minimum size has grown.
    function growToMinimum(): void {
        if (visibility !== Window.Windowed)
            return;
        width = Math.max(width, minimumWidth);
        height = Math.max(height, minimumHeight);
    }

    function applyWindowState(): void {
        if (wantsFullScreen) {
            if (visible)
                Settings.set("maximised", visibility === Window.Maximized);
            showFullScreen();
        } else if (Settings.maximised) {
            showMaximized();
        } else {
            showNormal();
        }
    }

    width: Math.max(minimumWidth, Math.min(Settings.windowWidth || firstSize.width, mostWidth))
    height: Math.max(minimumHeight, Math.min(Settings.windowHeight || firstSize.height, mostHeight))
    minimumWidth: Math.min(Math.round((isScreenLow ? 640 : 400) * Theme.chosenScale), mostWidth)
    minimumHeight: Math.min(Math.round((isScreenLow ? 360 : 400) * Theme.chosenScale), mostHeight)
    //: The name of the game.
    title: qsTr("Lianliankan")
    color: Theme.table
    font.pixelSize: Theme.textSize

    onWantsFullScreenChanged: {
        if (visible)
            applyWindowState();
    }
    onVisibilityChanged: {
        if (window.visibility === Window.Minimized)
            App.paused = true;
        sizeSaver.restart();
    }
    onActiveChanged: {
        if (!active)
            App.loseFocus();
    }
    onMinimumWidthChanged: Qt.callLater(growToMinimum)
    onMinimumHeightChanged: Qt.callLater(growToMinimum)
    onWidthChanged: sizeSaver.restart()
    onHeightChanged: sizeSaver.restart()
    onClosing: event => {
        sizeSaver.keep();
        event.accepted = isQuitConfirmed || App.prepareToQuit();
        if (!event.accepted)
            Actions.openDialog("shell/QuitDialog");
    }
    Component.onCompleted: {
        // Assigning the size breaks its binding: from here on the player sets the size, and the setting follows.
        width = width;
        height = height;
        applyWindowState();
        stage.begin();
    }

    menuBar: Item {
        height: menus.height

        MainMenuBar {
            id: menus

            width: parent.width
            onDismissed: stage.forceActiveFocus()
        }
        Loader {
            anchors.fill: parent
            anchors.leftMargin: menus.titlesWidth
            source: DesktopMenu.isOffered ? "shell/DesktopMenuOffer.qml" : ""
            onStatusChanged: {
                if (status === Loader.Null)
                    menus.giveFocusBack();
            }
        }
    }

    header: Item {
        height: banner.y + (banner.active ? banner.height : 0)

        Keys.onEscapePressed: stage.forceActiveFocus()

        MainToolBar {
            id: toolbar

            width: parent.width
            visible: Settings.showToolbar
        }
        Loader {
            id: banner

            y: Settings.showToolbar ? toolbar.height : 0
            width: parent.width
            active: Notices.problemCount > 0
            source: "shell/ProblemBanner.qml"
        }
    }

    Stage {
        id: stage

        anchors.fill: parent
        focus: true

        Keys.onEscapePressed: Settings.set("full_screen", false)
    }

    DialogStack {
    }

    Binding {
        target: Theme
        property: "screenSize"
        value: Qt.size(stage.Screen.width, stage.Screen.height)
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: Theme
        property: "windowSize"
        value: Qt.size(window.width, window.height)
        restoreMode: Binding.RestoreNone
    }

    FocusKeeper {
        onPageIsReady: Qt.callLater(menus.giveFocusBack)
    }

    Connections {
        function onPressed(action: string): void {
            Actions.named(action)?.pressKey();
        }

        target: Keymap
    }

    Connections {
        function onTriggered(): void {
            window.close();
        }

        target: Actions.quit
    }

    Connections {
        function onQuitConfirmed(): void {
            window.isQuitConfirmed = true;
            window.close();
        }

        target: Actions
    }

    // This timer stores the window's size once it has stopped changing.
    Timer {
        id: sizeSaver

        function keep(): void {
            const isWindowed = window.visibility === Window.Windowed;
            if (Settings.fullScreen || !isWindowed && window.visibility !== Window.Maximized)
                return;
            Settings.set("maximised", !isWindowed);
            if (isWindowed) {
                Settings.set("window_width", window.width);
                Settings.set("window_height", window.height);
            }
        }

        interval: 600
        onTriggered: keep()
    }
}
