import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog lists every address of the room, with the network that each belongs to.
Dialog {
    id: dialog

    title: qsTr("Addresses of This Room")
    bodyWidth: Theme.scaled(560)

    buttons: Button {
        //: A button that closes the dialog.
        text: qsTr("Close")
        primary: true
        focus: true
        onClicked: dialog.close()
    }

    Paragraph {
        text: qsTr("Give a friend the address on the network that you share. The likeliest comes first.")
        color: Theme.muted

        Layout.fillWidth: true
    }
    Repeater {
        model: RoomAccess.addresses.length

        AddressRow {
            required property int index

            address: RoomAccess.addresses[index] ?? ""
            kind: RoomAccess.addressKinds[index] ?? "other"
            interfaceName: RoomAccess.addressInterfaces[index] ?? ""
        }
    }
}
