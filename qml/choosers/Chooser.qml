import QtQuick
import Lianliankan

// Asks for a file or a folder, in the desktop's dialog or else in the game's.
Loader {
    id: chooser

    property string title
    // The folder in which the chooser starts the first time: "music", "pictures" or "documents".
    property string place
    // After the first time, the chooser starts in the folder last used by a chooser with the same purpose.
    property string purpose: objectName.replace("Chooser", "").toLowerCase()
    // The accepted extensions, in lower case. An empty list accepts any file.
    property list<string> extensions
    property bool wantsFolder: false
    // A file chooser also accepts a folder if it has the texts for that: a button's, and the desktop's tick box's.
    property string folderButtonText
    property alias wholeFolderLabel: desktop.wholeFolderLabel
    property alias takesSeveral: desktop.takesSeveral
    // Everything that was chosen. `chosen` gives only the first.
    property list<string> urls
    readonly property bool isWindowActive: Window.active
    // Whether another window has had the keyboard, as the desktop's dialog does once it shows.
    property bool hasLostKeyboard: false

    signal chosen(url location)

    function open(): void {
        visible = true;
        desktop.open(title, place, extensions, wantsFolder);
    }

    function present(name: string): void {
        (item as Dialog)?.close();
        setSource(Qt.resolvedUrl(name + ".qml"), {
                "chooser": chooser
            });
        (item as Dialog).open();
    }

    function choose(answer: var): void {
        urls = answer;
        chosen(urls[0]);
        reject();
    }

    function reject(): void {
        (item as Dialog)?.close();
        visible = false;
    }

    visible: false
    onIsWindowActiveChanged: hasLostKeyboard = hasLostKeyboard || !isWindowActive

    DesktopDialog {
        id: desktop

        purpose: chooser.purpose
        onChosen: urls => chooser.choose(urls)
        onCancelled: chooser.reject()
        // The player cannot have closed a dialog that never had the keyboard.
        onEnded: chooser.hasLostKeyboard ? chooser.reject() : chooser.present("BrowserDialog")
        onUnavailable: chooser.present("BrowserDialog")
    }

    // The waiting dialog is delayed, so that it does not flash where the game's own dialog is about to open.
    Timer {
        interval: 250
        running: chooser.visible && !chooser.item
        onTriggered: chooser.present("WaitDialog")
    }
}
