import QtQuick
import Lianliankan

// Says when play goes on, so that the keyboard is not left behind in the toolbar or on a closed banner.
Item {
    id: keeper

    readonly property int page: App.page
    readonly property int interruptions: Number(App.paused) + Number(App.hasDialog) + Number(Notices.problemCount > 0)
    property int interruptionsBefore

    signal pageIsReady

    onPageChanged: pageIsReady()
    onInterruptionsChanged: {
        if (interruptions < interruptionsBefore)
            pageIsReady();
        interruptionsBefore = interruptions;
    }

    Connections {
        function onDealt(): void {
            keeper.pageIsReady();
        }

        target: BoardModel
    }
}
