import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.ApplicationWindow {
    id: window

    readonly property bool wantsFullScreen: Settings.fullScreen
    property bool wasMaximized: false

    function present(): void {
        if (wantsFullScreen) {
            wasMaximized = visibility === Window.Maximized;
            showFullScreen();
        } else if (wasMaximized) {
            showMaximized();
        } else {
            showNormal();
        }
    }

    width: Math.max(minimumWidth, Math.min(Settings.windowWidth, Screen.desktopAvailableWidth))
    height: Math.max(minimumHeight, Math.min(Settings.windowHeight, Screen.desktopAvailableHeight - 40))
    minimumWidth: 720
    minimumHeight: 520
    title: qsTr("Lianliankan")
    color: Theme.table
    font.pixelSize: Theme.textSize

    onWantsFullScreenChanged: {
        if (visible)
            present();
    }
    onVisibilityChanged: {
        if (window.visibility === Window.Minimized)
            App.paused = true;
    }
    onWidthChanged: sizeKeeper.restart()
    onHeightChanged: sizeKeeper.restart()
    onClosing: sizeKeeper.keep()
    Component.onCompleted: {
        // From here on the size is the player's, and the setting follows it.
        width = width;
        height = height;
        present();
        stage.begin();
    }

    menuBar: MainMenuBar {
        id: menus

        onDismissed: stage.forceActiveFocus()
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
    }

    DialogStack {
    }

    FocusKeeper {
        onPageIsReady: Qt.callLater(menus.giveFocusBack)
    }

    Connections {
        function onTriggered(): void {
            window.close();
        }

        target: Actions.quit
    }

    Timer {
        id: sizeKeeper

        function keep(): void {
            if (window.visibility === Window.Windowed && !Settings.fullScreen)
                Settings.rememberWindow(window.width, window.height);
        }

        interval: 600
        onTriggered: keep()
    }
}
