import QtQuick
import Lianliankan

// Signals when play goes on, so that the focus is not left behind in the toolbar or on a closed banner.
Item {
    readonly property string scene: App.page + App.pageMode + Actions.game.deal
    readonly property int interruptions: Number(App.paused) + Number(App.hasDialog) + Number(Notices.problemCount > 0)
    property int interruptionsBefore

    signal pageIsReady

    onSceneChanged: pageIsReady()
    onInterruptionsChanged: {
        if (interruptions < interruptionsBefore)
            pageIsReady();
        interruptionsBefore = interruptions;
    }
}
