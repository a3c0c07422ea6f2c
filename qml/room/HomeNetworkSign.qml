import QtQuick
import QtQuick.Layouts
import Lianliankan

// This sign shows what friends on the home network need to join: the code, and the address that is likeliest to work.
Rectangle {
    id: sign

    required property bool isNarrow
    readonly property string address: RoomAccess.addresses[0] ?? ""
    readonly property AddressKind kind: AddressKind {
        key: RoomAccess.addressKinds[0] ?? "other"
    }

    implicitHeight: parts.implicitHeight + 2 * parts.y
    radius: 10
    color: Theme.glass
    border.color: Theme.glassEdge

    GridLayout {
        id: parts

        x: 12
        y: 10
        width: sign.width - 2 * x
        columns: sign.isNarrow ? 2 : 3
        columnSpacing: Theme.scaled(sign.isNarrow ? 14 : 28)
        rowSpacing: 6

        SignFigure {
            //: The six digits that let a friend into a room.
            label: qsTr("Room code")
            value: RoomAccess.code.slice(0, 3) + " " + RoomAccess.code.slice(3)
            color: Theme.gold
            size: Theme.scaled(24)

            Layout.preferredWidth: Theme.scaled(116)
        }
        SignFigure {
            //: %1 is a kind of network, such as "Wi-Fi".
            label: sign.address ? qsTr("Address (%1)").arg(sign.kind.name) : qsTr("Address")
            value: sign.address || qsTr("This computer is on no network.")
            size: Theme.scaled(sign.isNarrow || value.length > 21 ? 16 : 24)

            Layout.fillWidth: true
            Layout.preferredWidth: 0
            //: %1 is a network address.
            Accessible.name: qsTr("Address: %1").arg(value)
        }
        Button {
            visible: RoomAccess.addresses.length > 1
            text: qsTr("All Addresses…")
            onClicked: Actions.openDialog("room/AddressesDialog")

            Layout.row: sign.isNarrow ? 2 : 0
            Layout.column: sign.isNarrow ? 0 : 2
            Layout.columnSpan: sign.isNarrow ? 2 : 1
            Layout.alignment: Qt.AlignRight | Qt.AlignVCenter
        }
        Paragraph {
            text: qsTr("Friends on your network choose Join a Room, pick this room or type its address, and enter the code.")
            color: Theme.mist
            font.pixelSize: Theme.smallSize

            Layout.row: 1
            Layout.column: 0
            Layout.columnSpan: parts.columns
            Layout.fillWidth: true
        }
    }
}
