import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.ApplicationWindow {
    id: window

    readonly property int wantedVisibility: Settings.fullScreen ? Window.FullScreen : Window.Windowed

    minimumWidth: 720
    minimumHeight: 520
    title: qsTr("Lianliankan")
    color: Theme.table
    font.pixelSize: Theme.textSize
    palette: Theme.fileDialogPalette

    onWantedVisibilityChanged: visibility = wantedVisibility
    onVisibilityChanged: {
        if (window.visibility === Window.Minimized)
            App.paused = true;
        else if (window.visibility !== Window.Hidden)
            sizeKeeper.restart();
    }
    onWidthChanged: sizeKeeper.restart()
    onHeightChanged: sizeKeeper.restart()
    onClosing: sizeKeeper.keep()
    Component.onCompleted: {
        width = Math.max(minimumWidth, Math.min(Settings.windowWidth, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(Settings.windowHeight, Screen.desktopAvailableHeight - 40));
        Dialogs.host = contentItem;
        visibility = wantedVisibility;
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

    Prompts {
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
