import QtQuick
import QtQuick.Templates as T
import Lianliankan

// This menu creates its parts and its entries when it first opens, so that they do not slow startup. It names their
// files and not their types, which would be compiled at the start.
MenuBase {
    // `entries` is the URL of a QML file whose root is MenuEntries.
    required property url entries

    function fill(): void {
        if (count > 0)
            return;
        const frame = contentItem.parent;
        delegate = Qt.createComponent("MenuEntry.qml");
        background = Qt.createComponent("Sheet.qml").createObject(frame, {
                "radius": 10
            }) as Item;
        contentItem = Qt.createComponent("MenuList.qml").createObject(frame, {
                "model": contentModel
            }) as Item;
        const made = Qt.createComponent(entries).createObject(contentItem) as MenuEntries;
        for (let index = 0; index < made.entries.length; ++index) {
            const entry = made.entries[index];
            if (entry instanceof T.Menu)
                addMenu(entry);
            else
                addItem(entry);
        }
        fit();
    }

    // In a low window the menu scrolls, rather than cover the menu bar.
    height: Math.min(implicitHeight, (parent?.Window.height ?? 0) - Theme.menuRow - margins)
    onAboutToShow: fill()
}
