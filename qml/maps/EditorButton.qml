import QtQuick
import Lianliankan

// A button of the map editor. It shows its text if it is given a width, and otherwise a tool tip.
Button {
    id: button

    required property int span

    width: span || implicitWidth
    showsText: span > 0
    horizontalPadding: 0

    Loader {
        anchors.fill: parent
        active: !button.showsText && (button.hovered || button.visualFocus) && !App.hasDialog
        source: "../controls/ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.text)
    }
}
