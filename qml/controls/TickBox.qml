import QtQuick
import Lianliankan

Pressable {
    id: box

    implicitWidth: Theme.target
    implicitHeight: Theme.target
    toggles: true

    Accessible.role: Accessible.CheckBox
    Accessible.onToggleAction: press()

    Rectangle {
        anchors.centerIn: parent
        width: Theme.scaled(22)
        height: width
        radius: 5
        color: Theme.field
        border.color: box.ticked || box.hovered ? Theme.accent : Theme.muted

        Icon {
            anchors.centerIn: parent
            size: Theme.scaled(16)
            name: box.ticked ? "check" : ""
            color: Theme.accent
        }
    }
}
