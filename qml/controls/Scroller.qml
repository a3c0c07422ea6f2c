import QtQuick
import QtQuick.Templates as T
import Lianliankan

// A Scroller scrolls only if its content is too tall, and keeps the focused item in sight.
Flickable {
    readonly property Item focused: Window.activeFocusItem

    function scroll(by: real): void {
        contentY = Math.max(0, Math.min(contentHeight - height, contentY + by));
    }

    function revealFocus(): void {
        let ancestor = focused;
        while (ancestor && ancestor !== contentItem)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        // The focused item is revealed with room for a line of text below it.
        const top = focused.mapToItem(contentItem, 0, 0).y - 8;
        const bottom = top + focused.height + Theme.scaled(52);
        scroll(Math.min(top - contentY, Math.max(0, bottom - contentY - height)));
    }

    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    onFocusedChanged: revealFocus()
    onContentHeightChanged: revealFocus()

    T.ScrollBar.vertical: ScrollBar {
    }
}
