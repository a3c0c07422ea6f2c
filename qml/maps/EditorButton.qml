import QtQuick
import Lianliankan

// This button of the map editor is `span` wide and shows its text. With a `span` of 0 it has only an icon and a tool
// tip.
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
