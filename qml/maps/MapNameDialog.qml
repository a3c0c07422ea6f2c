import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog asks for a map's name. SaveMapDialog and RenameMapDialog are built on it.
Dialog {
    id: dialog

    required property bool mayReplace
    readonly property string name: field.text.trim()
    readonly property bool isTaken: MapEditor.isTaken(name)

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            id: confirm

            text: !dialog.mayReplace ? qsTr("Rename") : dialog.isTaken ? qsTr("Replace") : qsTr("Save Shape")
            primary: true
            enabled: dialog.name !== "" && (dialog.mayReplace || !dialog.isTaken)
            whyOff: dialog.name === "" ? qsTr("Type a name first.") : warning.text
            onClicked: dialog.accept()
        }
    ]

    TextField {
        id: field

        Layout.fillWidth: true
        focus: true
        placeholderText: qsTr("The shape’s name")
        onTextEdited: remove(MapEditor.shorten(text).length, length)
        // Enter does not replace another map: the player must press the button for that.
        onAccepted: dialog.isTaken ? Notices.spoken(warning.text) : confirm.press()
        Component.onCompleted: {
            text = MapEditor.name;
            selectAll();
        }

        Accessible.name: placeholderText
    }
    Paragraph {
        id: warning

        Layout.fillWidth: true
        text: dialog.isTaken ? qsTr("You have another shape of this name.") : " "
        color: Theme.danger
    }
}
