import QtQuick
import QtQuick.Templates as T
import Lianliankan

// This list shows the entries of a menu, and scrolls if they do not all fit.
ListView {
    implicitHeight: contentHeight
    // The list has no current item, because that would take the focus from the entry to which the menu gives it.
    currentIndex: -1
    keyNavigationEnabled: false
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    T.ScrollBar.vertical: ScrollBar {
    }
}
