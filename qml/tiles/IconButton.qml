import QtQuick
import Lianliankan

// This button shows only its icon, unless `showsText` is set, and has its text in a tool tip.
Button {
    id: button

    showsText: false

    Loader {
        anchors.fill: parent
        active: !button.showsText && (button.hovered || button.visualFocus)
        source: "../controls/ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.text)
    }
}
