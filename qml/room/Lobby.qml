import QtQuick
import QtQuick.Layouts
import Lianliankan

// The lobby shows the seats, the ways in for friends, and the options, before and between rounds.
FocusScope {
    id: lobby

    readonly property bool isNarrow: width < Theme.scaled(560)
    // In a narrow or low window the heading is smaller, to leave room for the seats.
    readonly property bool isCompact: isNarrow || height < Theme.scaled(400)
    readonly property int inset: isNarrow ? 12 : 24
    readonly property int innerWidth: sheet.width - 2 * inset
    readonly property real footerTop: sheet.y + parts.y + footer.y
    // Messages show under the lobby's buttons if there is room, and otherwise above them.
    readonly property rect messageArea: Qt.rect(0, 0, width, height - footerTop - footer.height >= Theme.scaled(28) ? height : footerTop)
    // Controls disappear when seats do, and must not take the keyboard focus with them.
    readonly property bool hasLostKeyboard: activeFocus && !(Window.activeFocusItem?.visible ?? true)
    // A failure of the relay has a notice of its own.
    readonly property string error: RoomAccess.hasRelayFailed ? "" : Room.error
    readonly property bool isLive: Room.isLive
    // When a room ends unasked, the player may still be pressing keys that were meant for the board.
    readonly property bool hasRoomEnded: error !== "" && !isLive
    // A sign that appears at the top of the lobby is brought into sight.
    readonly property string signs: [inviteSign.visible, homeNetworkSign.visible, relayFailure.visible].join()

    function placeKeyboard(): void {
        if (hasRoomEnded)
            heading.focus = true;
        else
            footer.mainButton.focus = true;
    }

    function keepKeyboard(): void {
        if (hasLostKeyboard)
            placeKeyboard();
    }

    focus: true
    onHasLostKeyboardChanged: Qt.callLater(keepKeyboard)
    onHasRoomEndedChanged: placeKeyboard()
    onSignsChanged: {
        placeKeyboard();
        scroller.contentY = 0;
    }
    Component.onCompleted: placeKeyboard()

    Keys.onEscapePressed: App.showHome()

    Sheet {
        id: sheet

        anchors.centerIn: parent
        width: Math.min(Theme.scaled(800), lobby.width - 16)
        height: Math.min(parts.implicitHeight + parts.anchors.topMargin + parts.anchors.bottomMargin, lobby.height - 16)

        ColumnLayout {
            id: parts

            anchors.fill: parent
            anchors.topMargin: 4
            anchors.bottomMargin: lobby.isCompact ? 12 : 20
            spacing: 8

            Scroller {
                id: scroller

                implicitHeight: contentHeight
                contentHeight: column.y + column.implicitHeight + 6

                Layout.fillWidth: true
                Layout.fillHeight: true

                // A row's height depends on its width, which would make a ColumnLayout start over.
                Column {
                    id: column

                    x: lobby.inset
                    y: lobby.isCompact ? 6 : 18
                    width: lobby.innerWidth
                    spacing: 12

                    LobbyHeading {
                        id: heading

                        width: column.width
                        error: lobby.error
                        isNarrow: lobby.isNarrow
                        isCompact: lobby.isCompact
                    }
                    LobbyNotice {
                        width: column.width
                        visible: RoomAccess.canRejoin && !Room.isLive
                        glyph: "people"
                        text: qsTr("You were in a room with others. If it is still open, you can go back to it.")

                        Button {
                            //: A button that goes back into a room.
                            text: qsTr("Rejoin")
                            glyph: "restart"
                            onClicked: RoomAccess.rejoin()
                        }
                    }
                    LobbyNotice {
                        id: relayFailure

                        width: column.width
                        visible: RoomAccess.hasRelayFailed
                        glyph: "warning"
                        text: Room.error

                        Button {
                            visible: RoomAccess.code === ""
                            text: qsTranslate("FriendsRow", "Open to Home Network")
                            glyph: "network"
                            onClicked: RoomAccess.openToHomeNetwork()
                        }
                        Button {
                            text: qsTr("Change Relay…")
                            glyph: "settings"
                            onClicked: Actions.openDialog("room/RelayDialog")
                        }
                    }
                    InviteSign {
                        id: inviteSign

                        width: column.width
                        visible: RoomAccess.isInviting || RoomAccess.invite !== ""
                    }
                    HomeNetworkSign {
                        id: homeNetworkSign

                        width: column.width
                        visible: RoomAccess.code !== ""
                        isNarrow: lobby.isNarrow
                    }
                    LobbyNotice {
                        width: column.width
                        visible: RoomAccess.isCodeLocked
                        glyph: "lock"
                        text: qsTr("Too many wrong codes were tried, so this code lets no one in for now.")

                        Button {
                            text: qsTr("New Code")
                            onClicked: RoomAccess.renewCode()
                        }
                    }
                    LobbySeats {
                        id: seats

                        width: column.width
                        availableWidth: lobby.innerWidth
                    }
                    WatchersRow {
                        width: column.width
                        visible: Room.isLive
                        isNarrow: lobby.isNarrow
                    }
                    FriendsRow {
                        width: column.width
                    }
                    Rectangle {
                        width: column.width
                        height: 1
                        color: Theme.line
                    }
                    RoundOptions {
                        width: column.width
                        columns: lobby.innerWidth < Theme.scaled(700) ? 1 : 2
                    }
                    LevelSuggestion {
                        width: column.width
                        visible: !Room.isLive && !Room.isTogether && Room.seatCount > 1
                    }
                }
            }
            LobbyFooter {
                id: footer

                hasPeopleSeated: seats.hasPeople
                isNarrow: lobby.isNarrow

                Layout.leftMargin: lobby.inset
                Layout.rightMargin: lobby.inset
            }
        }
    }
}
