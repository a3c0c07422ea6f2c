import QtQuick
import Lianliankan

// This sign shows that the room is opening to the internet, and then how to pass its invite on.
LobbyNotice {
    readonly property bool isReady: RoomAccess.invite !== ""

    isSign: true
    glyph: isReady ? "link" : "globe"
    title: isReady ? qsTr("Your invite is ready") : qsTr("Making your invite…")
    text: isReady ? qsTr("Paste it into any chat. Friends copy it, and choose With Others, Play, then Join a Room.") : qsTr("The game is calling the relay. This takes ten seconds at most.")

    Button {
        visible: RoomAccess.invite !== ""
        //: A button that copies the invitation.
        text: qsTr("Copy Invite")
        glyph: "copy"
        onClicked: RoomAccess.inviteFriends()
    }
}
