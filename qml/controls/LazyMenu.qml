import QtQuick
import Lianliankan

// This menu creates its entries when it first opens, so that they do not slow startup.
Menu {
    // `entries` is the URL of a QML file whose root is MenuEntries.
    required property url entries

    function fill(): void {
        if (count > 0)
            return;
        const made = Qt.createComponent(entries).createObject(contentItem) as MenuEntries;
        for (let index = 0; index < made.entries.length; ++index) {
            const entry = made.entries[index];
            if (entry instanceof Menu)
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
