import QtQuick
import Lianliankan

// Asks for a file or a folder, in the desktop's dialog or else in the game's. Qt's own stand-in takes
// names for markup, and finds nothing in a folder with # in its name.
Loader {
    id: chooser

    property string title
    // Where it starts: music, pictures or documents.
    property string place
    // In lower case. None means any file.
    property list<string> extensions
    property bool wantsFolder: false
    readonly property Browser browser: Browser {
        extensions: chooser.extensions
    }

    signal chosen(url location)

    function open(): void {
        const name = !browser.desktopHasDialogs() ? "BrowserDialog" : wantsFolder ? "DesktopFolderDialog" : "DesktopFileDialog";
        browser.enterUsual(place);
        setSource(Qt.resolvedUrl(name + ".qml"), {
                "chooser": chooser
            });
        present(item);
    }

    // The three dialogs share no type.
    function present(dialog: var): void {
        dialog.open();
        visible = Qt.binding(() => dialog.visible);
    }

    function reject(): void {
        visible = false;
    }

    visible: false
}
