import QtQuick
import QtQuick.Templates as T
import Lianliankan

T.ScrollBar {
    implicitWidth: 10
    padding: 2
    visible: size < 1
    interactive: !Settings.fullScreen

    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: 2
        color: Theme.muted
    }
}
