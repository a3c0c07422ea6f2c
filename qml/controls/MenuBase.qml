import QtQuick
import QtQuick.Templates as T
import Lianliankan

// MenuBase is a menu without its list and background. It is as wide as its widest entry, up to a limit.
T.Menu {
    function fit(): void {
        let widest = Theme.scaled(150);
        for (let index = 0; index < count; ++index)
            widest = Math.max(widest, itemAt(index).implicitWidth);
        implicitWidth = Math.min(Math.ceil(widest) + leftPadding + rightPadding, Theme.scaled(520), (parent?.Window.width || Infinity) - 2 * margins);
    }

    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: 2
    padding: 5
    overlap: 4
    onAboutToShow: fit()
    onCurrentIndexChanged: (contentItem as ListView)?.positionViewAtIndex(currentIndex, ListView.Contain)
}
