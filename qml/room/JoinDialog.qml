import QtQuick
import QtQuick.Layouts
import Lianliankan

// This dialog joins a room, by an invite or on the home network. It searches the network only while that tab shows.
Dialog {
    id: dialog

    // `way` is "invite" or "home".
    property string way
    readonly property bool isSearching: visible && way === "home"
    readonly property bool isJoining: Room.stage === Room.Joining
    readonly property bool hasJoined: Room.isLive && !isJoining
    property bool hasTried: false

    function turnTo(key: string): void {
        way = key;
        hasTried = false;
    }

    function join(): void {
        if (!isJoining)
            hasTried = way === "invite" ? inviteForm.join() : homeForm.join();
    }

    title: qsTr("Join a Room")
    bodyWidth: Theme.scaled(440)
    // The dialog grows downward from its usual place, so that the tabs stay under the pointer.
    y: Math.round(Math.max(8, Math.min((parent.height - Theme.scaled(380)) / 2, parent.height - height - 8)))
    onIsSearchingChanged: RoomAccess.lookForRooms(isSearching)
    onHasJoinedChanged: accept()
    onRejected: {
        if (isJoining)
            Room.leave();
    }
    Component.onCompleted: {
        inviteForm.fill(RoomAccess.inviteOnClipboard());
        way = inviteForm.isEmpty ? "home" : "invite";
    }

    tabs: Segments {
        label: qsTr("Way to join")
        keys: ["invite", "home"]
        names: [qsTr("With an Invite"), qsTr("Home Network")]
        current: dialog.way
        onChosen: key => dialog.turnTo(key)

        Layout.maximumWidth: Infinity
        Layout.fillWidth: true
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.reject()
        },
        Button {
            //: A button that enters a friend's room.
            text: !dialog.isJoining ? qsTr("Join") : qsTr("Joining…")
            primary: true
            onClicked: dialog.join()
        }
    ]

    // The error comes first, so that a long list of rooms does not push it out of sight.
    Paragraph {
        visible: dialog.hasTried && text !== ""
        text: Room.error
        color: Theme.danger
        font.bold: true

        Layout.fillWidth: true
    }
    InviteForm {
        id: inviteForm

        visible: dialog.way === "invite"
        focus: visible
        onConfirmed: dialog.join()
    }
    HomeNetworkForm {
        id: homeForm

        visible: dialog.way === "home"
        focus: visible
        onConfirmed: dialog.join()
    }
}
