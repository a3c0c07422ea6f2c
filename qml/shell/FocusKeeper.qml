import QtQuick
import Lianliankan

// FocusKeeper emits `pageIsReady` when the page or the deal changes, or a pause, dialog or banner ends. The window then
// gives the page the focus, which might otherwise stay in the toolbar or on the closed banner.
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
