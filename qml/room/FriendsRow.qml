import QtQuick
import QtQuick.Layouts
import Lianliankan

// This row offers the ways to play with friends. The game does not touch the network until one of them is chosen.
Item {
    id: row

    readonly property bool offersInternet: RoomAccess.invite === "" && !RoomAccess.isInviting
    readonly property bool offersHomeNetwork: RoomAccess.code === ""

    implicitHeight: parts.implicitHeight
    visible: Room.isHost && (offersInternet || offersHomeNetwork)

    GridLayout {
        id: parts

        width: row.width
        columns: row.width - buttons.unwrappedWidth < Theme.scaled(130) ? 1 : 2
        columnSpacing: 12
        rowSpacing: 6

        Paragraph {
            text: Room.isLive ? qsTr("Let more friends in") : qsTr("With friends")

            Layout.fillWidth: true
        }
        ButtonRow {
            id: buttons

            mostWidth: row.width

            Layout.fillWidth: columns > 0

            Button {
                visible: row.offersInternet
                text: qsTr("Invite Friends")
                glyph: "globe"
                onClicked: RoomAccess.inviteFriends()

                Accessible.description: qsTr("Opens the room to friends anywhere, over the internet.")
            }
            Button {
                visible: row.offersHomeNetwork
                text: qsTr("Open to Home Network")
                glyph: "network"
                onClicked: RoomAccess.openToHomeNetwork()
            }
            Button {
                visible: !Room.isLive && !RoomAccess.isInviting
                text: qsTr("Join a Room…")
                glyph: "people"
                onClicked: Actions.openDialog("room/JoinDialog")
            }
        }
    }
}
