import QtQuick
import Lianliankan

// Asks for a file or a folder, in the desktop's dialog or else in the game's.
Loader {
    id: chooser

    property string title
    // Where it starts: music, pictures or documents.
    property string place
    // In lower case. None means any file.
    property list<string> extensions
    property bool wantsFolder: false
    property alias takesSeveral: desktop.takesSeveral
    // All that was chosen. `chosen` gives the first.
    property list<string> urls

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

    DesktopDialog {
        id: desktop

        onChosen: urls => chooser.choose(urls)
        onCancelled: chooser.reject()
        onUnavailable: chooser.present("BrowserDialog")
    }

    // Not at once, so that it does not flash where the game's own dialog is about to open.
    Timer {
        interval: 250
        running: chooser.visible && !chooser.item
        onTriggered: chooser.present("WaitDialog")
    }
}
