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

    width: Math.max(minimumWidth, Math.min(Settings.windowWidth, mostWidth))
    height: Math.max(minimumHeight, Math.min(Settings.windowHeight, mostHeight))
    minimumWidth: Math.min(400, mostWidth)
    minimumHeight: Math.min(400, mostHeight)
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
