import QtQuick
import Lianliankan

// The game's own file dialog. The field always names what Open would take.
Dialog {
    id: dialog

    required property Chooser chooser
    readonly property Browser browser: chooser.browser
    property bool isMistyped: false

    function showFolder(): void {
        entries.currentIndex = -1;
        path.text = browser.folder;
    }

    function browse(typed: string): bool {
        const isFolder = browser.enter(typed);
        if (isFolder)
            showFolder();
        return isFolder;
    }

    function proceed(): void {
        const isAtGoal = chooser.wantsFolder && path.text === browser.folder;
        if (isAtGoal || !browse(path.text))
            take();
    }

    function take(): void {
        isMistyped = !browser.exists(path.text);
        if (isMistyped)
            Notices.spoken(complaint.text);
        else
            accept();
    }

    function editPath(): void {
        path.forceActiveFocus();
        path.selectAll();
    }

    title: chooser.title
    bodyWidth: 580
    onAccepted: chooser.chosen(browser.locate(path.text))
    onOpened: {
        showFolder();
        editPath();
    }

    leftButtons: Label {
        id: complaint

        height: Theme.target
        visible: dialog.isMistyped
        text: qsTr("There is no such file.")
        color: Theme.danger
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("Open")
            primary: !dialog.chooser.wantsFolder
            enabled: path.text !== dialog.browser.folder
            onClicked: dialog.proceed()
        },
        Button {
            text: qsTr("Use This Folder")
            primary: true
            visible: dialog.chooser.wantsFolder
            onClicked: dialog.take()
        }
    ]

    Row {
        spacing: 8

        Button {
            id: up

            height: path.height
            text: qsTr("Parent folder")
            glyph: "back"
            showsText: false
            enabled: dialog.browser.folder !== "/"
            onClicked: dialog.browse("..")
        }
        TextField {
            id: path

            objectName: "path"
            width: entries.width - up.width - 8
            font.pixelSize: Theme.textSize
            onAccepted: dialog.proceed()
            onTextChanged: dialog.isMistyped = false

            Keys.onPressed: event => {
                if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
                    entries.turnPage(event.key === Qt.Key_PageUp ? -1 : 1);
            }
            Keys.onUpPressed: entries.decrementCurrentIndex()
            Keys.onDownPressed: entries.incrementCurrentIndex()
            Accessible.name: qsTr("Path")

            Shortcut {
                sequence: "Ctrl+L"
                onActivated: dialog.editPath()
            }
        }
    }

    BrowserList {
        id: entries

        width: parent.width
        height: Math.min(420, (dialog.parent?.height ?? 0) - 3 * Theme.target - 150)
        browser: dialog.browser
        onPointed: name => path.text = browser.folder + name
        onActivated: {
            if (currentIndex < browser.folderCount || !dialog.chooser.wantsFolder)
                dialog.proceed();
        }
    }
}
