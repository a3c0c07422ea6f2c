import QtQuick
import QtQuick.Layouts
import Lianliankan

// This part of the dialog for joining takes an invite, or any message that holds one.
FocusScope {
    id: form

    readonly property bool isEmpty: field.text.trim() === ""

    signal confirmed

    function fill(invite: string): void {
        field.text = invite;
        field.cursorPosition = 0;
    }

    // `join` returns whether there was anything to try.
    function join(): bool {
        if (isEmpty)
            field.forceActiveFocus();
        else
            RoomAccess.joinByInvite(field.text);
        return !isEmpty;
    }

    implicitHeight: parts.implicitHeight

    Layout.fillWidth: true

    GridLayout {
        id: parts

        width: form.width
        columns: 2
        columnSpacing: Theme.scaled(8)
        rowSpacing: Theme.scaled(12)

        Paragraph {
            text: qsTr("Copy the invite that your friend sent you, and paste it here. The whole message will do.")
            color: Theme.muted

            Layout.columnSpan: 2
            Layout.fillWidth: true
        }
        TextField {
            id: field

            objectName: "invite"
            focus: true
            //: A noun: the text that lets a friend into a room.
            placeholderText: qsTr("Invite")
            onAccepted: form.confirmed()

            Layout.fillWidth: true
            Accessible.name: placeholderText
        }
        Button {
            //: A button that pastes from the clipboard.
            text: qsTr("Paste")
            glyph: "paste"
            onClicked: {
                field.selectAll();
                field.paste();
                field.forceActiveFocus();
            }
        }
    }
}
