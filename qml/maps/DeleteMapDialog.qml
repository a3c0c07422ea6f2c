import QtQuick
import QtQuick.Layouts
import Lianliankan

Dialog {
    id: dialog

    title: qsTr("Delete This Shape?")
    bodyWidth: Theme.scaled(360)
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
        Layout.fillWidth: true
        //: %1 is the name of a shape.
        text: qsTr("“%1” is removed from your shapes. What you see in the editor stays.").arg(MapEditor.name)
    }
}
