import QtQuick
import Lianliankan

Pressable {
    id: toggle

    implicitWidth: 48
    implicitHeight: Theme.target
    toggles: true

    Accessible.role: Accessible.CheckBox
    Accessible.onToggleAction: press()

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        height: 26
        radius: 13
        color: toggle.ticked ? Theme.accent : Theme.field
        border.color: toggle.ticked ? Theme.accent : Theme.muted

        Rectangle {
            x: toggle.ticked ? parent.width - width - 3 : 3
            y: 3
            width: 20
            height: 20
            radius: 10
            color: toggle.ticked ? Theme.textOnAccent : Theme.muted

            Icon {
                anchors.centerIn: parent
                size: 14
                name: toggle.ticked ? "check" : ""
                color: Theme.accent
            }
        }
        FocusRing {
            radius: 17
            visible: toggle.visualFocus
        }
    }
}
