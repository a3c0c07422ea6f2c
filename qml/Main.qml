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

    minimumWidth: 720
    minimumHeight: 520
    title: qsTr("Lianliankan")
    color: Theme.table
    font.pixelSize: Theme.textSize
    palette: Theme.fileDialogPalette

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
        width = Math.max(minimumWidth, Math.min(Settings.windowWidth, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(Settings.windowHeight, Screen.desktopAvailableHeight - 40));
        present();
    }

    menuBar: MainMenuBar {
        onDismissed: stage.forceActiveFocus()
    }

    header: Column {
        MainToolBar {
            width: parent.width
            visible: Settings.showToolbar
        }
        Loader {
            width: parent.width
            active: Notices.problemCount > 0
            visible: active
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
