import QtQuick
import QtQuick.Templates as T
import Lianliankan

// This is Qt's menu in the game's style. It is as wide as its widest entry, up to a limit.
T.Menu {
    id: menu

    function fit(): void {
        let widest = Theme.scaled(150);
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, itemAt(index).implicitWidth);
        implicitWidth = Math.min(Math.ceil(widest) + leftPadding + rightPadding, Theme.scaled(520));
    }

    implicitHeight: entries.contentHeight + topPadding + bottomPadding
    margins: 2
    padding: 5
    overlap: 4
    onAboutToShow: fit()
    onCurrentIndexChanged: entries.positionViewAtIndex(currentIndex, ListView.Contain)

    delegate: MenuEntry {
    }

    contentItem: ListView {
        id: entries

        model: menu.contentModel
        // The list has no current item, because that would take the focus from the entry to which the menu gives it.
        currentIndex: -1
        keyNavigationEnabled: false
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollBar.vertical: ScrollBar {
        }
    }

    background: Sheet {
        radius: 10
    }
}
