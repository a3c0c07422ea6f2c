pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lianliankan

// This list shows a folder's entries. One click selects an entry and a second opens it, which also suits fingers.
ListView {
    id: list

    required property Browser browser
    property bool takesSeveral: false
    // `ticked` holds the indices of the ticked entries, in rising order.
    property list<int> ticked

    signal pointed(string name)
    signal activated

    function pointAt(index: int): void {
        currentIndex = Math.min(count - 1, Math.max(0, index));
        if (currentIndex >= 0)
            pointed(browser.names[currentIndex]);
    }

    // `tick` ticks or unticks the entry at `place`, and returns false if that entry cannot be ticked.
    function tick(place: int): bool {
        if (!takesSeveral || place < browser.folderCount)
            return false;
        const others = Array.from(ticked).filter(other => other !== place);
        ticked = others.length < ticked.length ? others : others.concat([place]).sort((a, b) => a - b);
        return true;
    }

    function turnPage(by: int): void {
        pointAt(currentIndex + by * Math.floor(height / Theme.target));
    }

    model: browser.names
    currentIndex: -1
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    cacheBuffer: 0
    clip: true
    // A ListView would otherwise select the first entry of a new model.
    onModelChanged: {
        currentIndex = -1;
        ticked = [];
    }

    T.ScrollBar.vertical: ScrollBar {
    }

    delegate: Pressable {
        id: entry

        required property int index
        required property string modelData
        readonly property bool isCurrent: index === list.currentIndex
        readonly property color ink: isCurrent ? Theme.textOnAccent : Theme.text
        // The second click opens the entry. If the first has opened a folder, the second lands on a new row and is dropped.
        readonly property bool takesDoubleClicks: true

        width: list.width
        height: Theme.target
        leftPadding: Theme.scaled(8)
        rightPadding: Theme.scaled(8)
        text: modelData
        focusPolicy: Qt.NoFocus
        onClicked: {
            if (isCurrent)
                list.activated();
            else
                list.pointAt(index);
        }

        Accessible.role: Accessible.ListItem
        Accessible.selected: isCurrent

        background: Rectangle {
            radius: Theme.scaled(6)
            color: entry.isCurrent ? Theme.accent : Theme.hover
            visible: entry.isCurrent || entry.hovered
        }

        contentItem: RowLayout {
            spacing: Theme.scaled(10)

            Icon {
                name: entry.index < list.browser.folderCount ? "folder" : "file"
                color: entry.ink
            }
            Label {
                Layout.fillWidth: true
                text: entry.text
                elide: Text.ElideMiddle
                color: entry.ink
            }
            TickBox {
                visible: list.takesSeveral && entry.index >= list.browser.folderCount
                //: A tick box that adds a file to the choice. %1 is the file's name.
                text: qsTr("Include %1").arg(entry.text)
                ticked: list.ticked.indexOf(entry.index) >= 0
                focusPolicy: Qt.NoFocus
                onClicked: list.tick(entry.index)
            }
        }
    }

    Paragraph {
        width: list.width
        height: list.height
        visible: list.count === 0 && !list.browser.busy
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        //: %1 is a whole sentence that gives the cause.
        text: list.browser.problem ? qsTr("Cannot open this folder. %1").arg(list.browser.problem) : qsTr("There is nothing to choose in this folder.")
        color: Theme.muted
    }
}
