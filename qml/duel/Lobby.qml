pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The seats and the options, before a round.
FocusScope {
    id: lobby

    readonly property bool isNarrow: width < 560
    readonly property int inset: isNarrow ? 12 : 24
    readonly property Racer own: Racer {
    }
    // Controls disappear when seats do, and must not take the keyboard focus with them.
    readonly property bool hasLostKeyboard: activeFocus && !(Window.activeFocusItem?.visible ?? true)

    function keepKeyboard(): void {
        if (hasLostKeyboard)
            start.focus = true;
    }

    focus: true
    onHasLostKeyboardChanged: Qt.callLater(keepKeyboard)

    Keys.onEscapePressed: App.showHome()

    Sheet {
        id: sheet

        anchors.centerIn: parent
        width: Math.min(800, lobby.width - 16)
        height: Math.min(scroller.contentHeight + foot.height + 4, lobby.height - 16)

        Scroller {
            id: scroller

            y: 4
            width: parent.width
            height: foot.y - y
            contentHeight: column.height + column.y + 6

            Column {
                id: column

                x: lobby.inset
                y: lobby.inset - 6
                width: sheet.width - 2 * x
                spacing: 12

                Row {
                    spacing: 16

                    Sprite {
                        id: emblem

                        width: lobby.isNarrow ? 48 : 64
                        picture: "mode-duel"
                    }
                    Column {
                        anchors.verticalCenter: parent.verticalCenter
                        width: column.width - emblem.width - 16

                        Paragraph {
                            text: Modes.nameOf("duel")
                            font.pixelSize: lobby.isNarrow ? Theme.titleSize : 26
                            font.bold: true
                        }
                        Paragraph {
                            width: parent.width
                            text: Duel.trouble || qsTr("Everyone gets the same board. The first to clear it wins.")
                            color: Duel.trouble ? Theme.danger : Theme.muted
                            font.bold: Duel.trouble !== ""
                        }
                    }
                }
                RoomSign {
                    width: parent.width
                    visible: Duel.code !== ""
                }
                Grid {
                    id: seats

                    readonly property int share: (column.width + spacing) / columns - spacing

                    columns: column.width < 700 ? 1 : 2
                    spacing: 8

                    // Each seat keeps its place, and the keyboard focus, as others come and go.
                    Repeater {
                        model: Catalogue.mostSeats

                        LobbySeat {
                            width: seats.share
                            visible: index < Duel.seatCount
                        }
                    }
                    Button {
                        width: seats.share
                        height: 54
                        visible: Duel.isHost && !Duel.isFull
                        text: qsTr("Add a Rival")
                        glyph: "plus"
                        onClicked: Duel.addRival()
                    }
                }
                DuelOptions {
                    width: parent.width
                    enabled: Duel.isHost
                }
                Rectangle {
                    width: parent.width
                    height: 1
                    visible: !Duel.isLive
                    color: Theme.line
                }
                FriendsRow {
                    width: parent.width
                    visible: !Duel.isLive
                }
                Paragraph {
                    width: parent.width
                    visible: text !== ""
                    horizontalAlignment: Text.AlignRight
                    color: Theme.muted
                    text: {
                        if (Duel.isCutOff)
                            return qsTranslate("RaceBanner", "The connection is lost. Trying again…");
                        if (!Duel.hasTwoSides)
                            return Duel.seatCount > 1 ? qsTr("Each team needs a seat.") : qsTr("A race needs two seats.");
                        return Duel.isLive ? qsTr("The round begins when everyone is ready.") : "";
                    }
                }
            }
        }

        Item {
            id: foot

            x: lobby.inset
            y: sheet.height - height
            width: sheet.width - 2 * x
            height: Theme.target + 8 + Math.min(20, lobby.inset)

            BackAndRules {
                y: 8
                showsText: !lobby.isNarrow
            }
            ButtonRow {
                anchors.right: parent.right
                y: 8

                Button {
                    text: Duel.isHost ? qsTr("Close Room") : qsTr("Leave Room")
                    visible: Duel.isLive
                    onClicked: Duel.leave()
                }
                Button {
                    id: start

                    text: !Duel.isLive ? qsTr("Start") : lobby.own.isReady ? qsTr("Not Ready") : qsTr("Ready")
                    glyph: !Duel.isLive ? "flag" : lobby.own.isReady ? "close" : "check"
                    primary: !lobby.own.isReady
                    enabled: Duel.hasTwoSides || lobby.own.isReady
                    focus: true
                    onClicked: Duel.setReady(!lobby.own.isReady)
                }
            }
        }
    }
}
