import QtQuick
import Lianliankan

Pressable {
    id: toggle

    implicitWidth: Theme.scaled(48)
    implicitHeight: Theme.target
    toggles: true

    Accessible.role: Accessible.CheckBox
    Accessible.onToggleAction: press()

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        height: Theme.scaled(26)
        radius: height / 2
        color: toggle.ticked ? Theme.accent : Theme.field
        border.color: toggle.ticked ? Theme.accent : Theme.muted

        Rectangle {
            x: toggle.ticked ? parent.width - width - 3 : 3
            y: 3
            width: height
            height: parent.height - 6
            radius: height / 2
            color: toggle.ticked ? Theme.textOnAccent : Theme.muted

            Icon {
                anchors.centerIn: parent
                size: Theme.scaled(14)
                name: toggle.ticked ? "check" : ""
                color: Theme.accent
            }
        }
        FocusRing {
            radius: height / 2
            visible: toggle.visualFocus
        }
    }
}
