import QtQuick
import QtQuick.Layouts
import Lianliankan

// This button of the map editor has its text as a tool tip while it shows only its icon.
Button {
    id: button

    // The buttons of a row are equally wide, whatever their texts.
    Layout.fillWidth: true
    Layout.preferredWidth: Theme.target
    horizontalPadding: 0

    Loader {
        anchors.fill: parent
        active: !button.showsText && (button.hovered || button.visualFocus) && !App.hasDialog
        source: "../controls/ToolTip.qml"
        onLoaded: item.text = Qt.binding(() => button.text)
    }
}
