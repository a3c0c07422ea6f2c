pragma Singleton
import QtQuick
import Lianliankan

// Makes each dialog when it is wanted, so that none slows the start, and stops the game behind it.
QtObject {
    property Item host
    // The dialogs that are open, bottom first.
    property var stack: []

    function open(name: string): void {
        const component = Qt.createComponent(Qt.resolvedUrl("../dialogs/" + name + ".qml"));
        if (component.status !== Component.Ready)
            return console.error(component.errorString());
        App.dialogOpened();
        const dialog = component.createObject(host);
        component.destroy();
        dialog.objectName = name;
        stack = stack.concat([dialog]);
        dialog.visibleChanged.connect(() => {
                if (!dialog.visible && stack.includes(dialog))
                    forget(dialog);
            });
        dialog.open();
    }

    function forget(dialog: QtObject): void {
        stack = stack.filter(other => other !== dialog);
        dialog.destroy();
        App.dialogClosed();
    }
}
