import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.Menu {
    id: menu

    function fit(): void {
        let widest = 150;
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, itemAt(index).implicitWidth);
        implicitWidth = Math.min(widest, 440) + leftPadding + rightPadding;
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
        // The menu moves the focus itself. A current item here would fight it.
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
