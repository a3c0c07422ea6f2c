import QtQuick
import Lianliankan

Dialog {
    id: dialog

    title: qsTr("Delete This Map?")
    bodyWidth: 360
    onAccepted: MapEditor.remove()

    buttons: [
        Button {
            text: qsTr("Cancel")
            primary: true
            focus: true
            onClicked: dialog.reject()
        },
        Button {
            text: qsTr("Delete")
            onClicked: dialog.accept()
        }
    ]

    Paragraph {
        width: parent.width
        text: qsTr("“%1” is removed from your maps. What you see in the editor stays.").arg(MapEditor.name)
    }
}
