import QtQuick
import Lianliankan

FocusScope {
    focus: true

    Panel {
        anchors.centerIn: parent
        visible: !App.hasDialog
        title: qsTr("Joining the Room…")
        glyph: "network"

        buttons: Button {
            text: qsTr("Cancel")
            focus: true
            onClicked: Duel.leave()
        }
    }
}
