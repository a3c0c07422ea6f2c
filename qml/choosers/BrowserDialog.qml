import QtQuick
import QtQuick.Layouts
import Lianliankan

// This is the game's own file dialog. Its Open button takes the ticked files, or else the path in the field.
Dialog {
    id: dialog

    required property Chooser chooser
    readonly property bool takesFolder: chooser.wantsFolder || chooser.folderButtonText !== ""
    readonly property bool pointsAtFile: entries.currentIndex >= places.folderCount && path.text === places.folder + places.names[entries.currentIndex]
    property bool isMistyped: false
    // The field follows the browser's folder only while it still holds this text, so that later typing is kept.
    property string pathBeforeNavigation

    function proceed(): void {
        pathBeforeNavigation = path.text;
        if (entries.ticked.length > 0)
            chooser.choose(Array.from(entries.ticked, place => places.urlAt(place)));
        else if (takesFolder && path.text === places.folder)
            places.find(path.text);
        else
            places.enter(path.text);
    }

    function editPath(): void {
        path.forceActiveFocus();
        path.selectAll();
    }

    title: chooser.title
    bodyWidth: Theme.scaled(580)
    onRejected: chooser.reject()
    onAboutToHide: places.remember(chooser.purpose)
    onOpened: {
        places.enterFirst(chooser.purpose, chooser.place);
        editPath();
    }
    onKeyPressed: (key, modifiers) => {
        if (key === Qt.Key_L && modifiers === Qt.ControlModifier)
            editPath();
    }

    leftButtons: Label {
        id: complaint

        visible: dialog.isMistyped || places.busy && !busyDelay.running
        text: dialog.isMistyped ? qsTr("There is no such file.") : qsTr("Waiting for the disk…")
        color: dialog.isMistyped ? Theme.danger : Theme.muted

        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            id: openButton

            //: A verb, on a button.
            text: qsTr("Open")
            primary: !folderButton.primary
            enabled: path.text !== places.folder || entries.ticked.length > 0
            whyOff: dialog.chooser.wantsFolder ? qsTr("Choose a folder in the list first.") : qsTr("Choose a file or a folder in the list first.")
            onClicked: dialog.proceed()
        },
        Button {
            id: folderButton

            text: dialog.chooser.folderButtonText || qsTr("Use This Folder")
            primary: dialog.chooser.wantsFolder || dialog.takesFolder && !openButton.enabled
            visible: dialog.takesFolder
            onClicked: places.find(dialog.pointsAtFile ? places.folder : path.text)
        }
    ]

    Browser {
        id: places

        extensions: dialog.chooser.extensions
        onBusyChanged: busyDelay.restart()
        onChanged: {
            entries.currentIndex = -1;
            if (path.text === dialog.pathBeforeNavigation && path.text !== folder)
                path.text = dialog.pathBeforeNavigation = folder;
        }
        onFound: url => dialog.chooser.choose([url])
        onNotFound: {
            dialog.isMistyped = true;
            Notices.spoken(complaint.text);
        }
    }

    Timer {
        id: busyDelay

        interval: 500
    }

    RowLayout {
        id: address

        spacing: Theme.scaled(8)

        Button {
            Layout.preferredHeight: path.implicitHeight
            text: qsTr("Parent folder")
            glyph: "back"
            showsText: false
            enabled: places.folder !== "/"
            whyOff: qsTr("This is the topmost folder.")
            onClicked: {
                dialog.pathBeforeNavigation = path.text;
                places.enterParent();
            }
        }
        TextField {
            id: path

            objectName: "path"
            Layout.fillWidth: true
            font.pixelSize: Theme.textSize
            onAccepted: dialog.proceed()
            onTextChanged: dialog.isMistyped = false

            Keys.onPressed: event => {
                if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
                    entries.turnPage(event.key === Qt.Key_PageUp ? -1 : 1);
                else if (event.key === Qt.Key_Insert || event.key === Qt.Key_Space && event.modifiers === Qt.ControlModifier)
                    event.accepted = entries.tick(entries.currentIndex);
            }
            Keys.onUpPressed: entries.pointAt(entries.currentIndex - 1)
            Keys.onDownPressed: entries.pointAt(entries.currentIndex + 1)
            //: The field that holds the path of a file or a folder.
            Accessible.name: qsTr("Path")
        }
    }

    BrowserList {
        id: entries

        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(2 * Theme.target, Math.min(12 * Theme.target, dialog.mostBodyHeight - address.implicitHeight - (parent as ColumnLayout).spacing))
        browser: places
        takesSeveral: dialog.chooser.takesSeveral
        onPointed: name => path.text = places.folder + name
        onActivated: {
            if (currentIndex < places.folderCount)
                ticked = [];
            if (currentIndex < places.folderCount || !dialog.chooser.wantsFolder)
                dialog.proceed();
        }
    }
}
