import QtQuick
import Lianliankan

// A Chooser asks for files or a folder, in the desktop's file dialog or, if that fails, in BrowserDialog.
Loader {
    id: chooser

    property string title
    // `place` is the folder in which the chooser starts the first time: "music", "pictures" or "documents".
    property string place
    // After the first time, the chooser starts in the folder last used by a chooser with the same purpose.
    property string purpose: objectName.replace("Chooser", "").toLowerCase()
    // The extensions are in lower case, and an empty list accepts any file.
    property list<string> extensions
    property bool wantsFolder: false
    // A chooser of files also accepts a folder if it has the two texts for that: `folderButtonText` for the game's own
    // dialog, and `wholeFolderLabel` for a tick box in the desktop's.
    property string folderButtonText
    property alias wholeFolderLabel: desktop.wholeFolderLabel
    property alias takesSeveral: desktop.takesSeveral
    // `urls` holds everything that was chosen, whereas the signal `chosen` gives only the first.
    property list<string> urls
    readonly property bool isWindowActive: Window.active
    // The game's window loses the keyboard when the desktop's dialog shows, so this tells whether it has shown.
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
        // The desktop does not say whether its dialog failed or was closed. One that never had the keyboard has failed.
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
