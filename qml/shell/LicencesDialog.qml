pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lianliankan

// This dialog shows the licences of the game and of all that it contains, one part at a time.
Dialog {
    id: dialog

    property string part: "game"

    function nameOf(part: string): string {
        const names = {
            "game":
            //: The tab of the game's own licence.
            qsTr("Game"),
            "qt": "Qt",
            "crates": "Rust",
            "libraries":
            //: The tab of the software libraries' licences.
            qsTr("Libraries")
        };
        return names[part];
    }

    title: qsTr("Licences")
    bodyWidth: 52 * Theme.smallSize

    tabs: Segments {
        //: A screen reader's name for the tabs of a dialog.
        label: qsTr("Page")
        keys: Licences.parts()
        names: Array.from(keys, key => dialog.nameOf(key))
        current: dialog.part
        onChosen: key => dialog.part = key
    }

    buttons: Button {
        text: qsTr("Close")
        primary: true
        onClicked: dialog.close()
    }

    // The keyboard moves from paragraph to paragraph, so that a screen reader says each in turn.
    ListView {
        id: paragraphs

        function turnPage(direction: int): void {
            const top = contentY + direction * 0.9 * height;
            contentY = Math.max(originY, Math.min(originY + contentHeight - height, top));
            const index = indexAt(0, contentY + 1);
            if (index >= 0)
                currentIndex = index;
        }

        objectName: "paragraphs"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(32 * Theme.smallSize, dialog.mostBodyHeight)
        model: Licences.paragraphs(dialog.part)
        focus: true
        activeFocusOnTab: true
        highlightFollowsCurrentItem: false
        // A paragraph that is made ahead lies on the first one until the list has placed it.
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        Keys.onPressed: event => {
            event.accepted = true;
            if (event.key === Qt.Key_PageDown || event.key === Qt.Key_PageUp) {
                turnPage(event.key === Qt.Key_PageDown ? 1 : -1);
            } else if (event.key === Qt.Key_Down || event.key === Qt.Key_Up) {
                currentIndex = Math.max(0, Math.min(count - 1, currentIndex + (event.key === Qt.Key_Down ? 1 : -1)));
                positionViewAtIndex(currentIndex, ListView.Contain);
            } else {
                event.accepted = false;
            }
        }
        Accessible.role: Accessible.List
        Accessible.name: dialog.nameOf(dialog.part)

        T.ScrollBar.vertical: ScrollBar {
        }

        delegate: Paragraph {
            id: paragraph

            required property string modelData

            width: paragraphs.width - Theme.scaled(12)
            leftPadding: Theme.scaled(8)
            bottomPadding: Theme.smallSize
            text: modelData
            font.pixelSize: Theme.smallSize

            // This bar marks the paragraph that has the keyboard.
            Rectangle {
                width: Theme.scaled(2)
                height: paragraph.contentHeight
                visible: paragraph.activeFocus
                color: Theme.accent
            }
        }
    }
}
