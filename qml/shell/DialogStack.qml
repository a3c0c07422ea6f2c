import QtQuick
import Lianliankan

// DialogStack creates each dialog on demand, so that none slows startup, and tells the session while one is open. Its
// timers open the dialogs that the state of the game calls for.
Item {
    id: stack

    // `dialogs` holds the open dialogs, with the topmost last.
    property var dialogs: []
    // The result card of a tile game asks for the player's name itself.
    readonly property bool showsTileResult: Actions.game.isOnShow && !Actions.isInRoom && Actions.ending !== ""

    // `path` names a file below qml/, without its extension.
    function open(path: string): void {
        const name = path.slice(path.lastIndexOf("/") + 1);
        // A Chooser does not block the window at once, so without this check a double click would open two.
        if (dialogs.some(dialog => dialog.objectName === name))
            return;
        const component = Qt.createComponent(Qt.resolvedUrl("../" + path + ".qml"));
        if (component.status !== Component.Ready)
            return console.error(component.errorString());
        App.dialogOpened();
        present(component.createObject(stack), name);
        component.destroy();
    }

    // `dialog` is a Dialog or a Chooser, which share no type.
    function present(dialog: var, name: string): void {
        dialog.objectName = name;
        dialog.open();
        dialogs = dialogs.concat([dialog]);
        dialog.visibleChanged.connect(forgetClosed);
    }

    function forgetClosed(): void {
        const closed = dialogs.filter(dialog => !dialog.visible);
        dialogs = dialogs.filter(dialog => dialog.visible);
        for (const dialog of closed) {
            dialog.destroy();
            App.dialogClosed();
        }
    }

    objectName: "dialogs"
    Component.onDestruction: dialogs.forEach(dialog => dialog.visibleChanged.disconnect(forgetClosed))

    Connections {
        function onOpenDialog(name: string): void {
            stack.open(name);
        }

        target: Actions
    }

    Timer {
        interval: 1
        running: App.modeToGiveUp !== "" && !App.hasDialog
        onTriggered: stack.open("shell/GiveUpDialog")
    }

    Timer {
        // After a game's end the delay lets the result show first, and keeps late key presses out of the dialog.
        interval: Actions.ending ? 1100 : 1
        running: HallOfFame.newPlace > 0 && !stack.showsTileResult && !App.hasDialog && App.modeToGiveUp === "" && !Actions.isCelebrating
        onTriggered: stack.open("hall/NameDialog")
    }
}
