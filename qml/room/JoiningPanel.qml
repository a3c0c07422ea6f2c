import QtQuick
import Lianliankan

// This panel shows while the game waits for a room to answer.
FocusScope {
    focus: true

    Panel {
        anchors.centerIn: parent
        visible: !App.hasDialog
        title: qsTr("Joining the Room…")
        glyph: "people"

        buttons: Button {
            text: qsTr("Cancel")
            focus: true
            onClicked: Room.leave()
        }
    }
}
