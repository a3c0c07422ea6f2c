pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// The seats and the options, before a round.
FocusScope {
    id: lobby

    readonly property bool isNarrow: width < Theme.scaled(560)
    // In a narrow or low window the heading is smaller, to leave room for the seats.
    readonly property bool isCompact: isNarrow || height < Theme.scaled(400)
    readonly property int inset: isNarrow ? 12 : 24
    readonly property int innerWidth: sheet.width - 2 * inset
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
        width: Math.min(Theme.scaled(800), lobby.width - 16)
        height: Math.min(parts.implicitHeight + parts.anchors.topMargin + parts.anchors.bottomMargin, lobby.height - 16)

        ColumnLayout {
            id: parts

            anchors.fill: parent
            anchors.topMargin: 4
            anchors.bottomMargin: lobby.isCompact ? 12 : 20
            spacing: 8

            Scroller {
                implicitHeight: contentHeight
                contentHeight: column.y + column.implicitHeight + 6

                Layout.fillWidth: true
                Layout.fillHeight: true

                ColumnLayout {
                    id: column

                    x: lobby.inset
                    y: lobby.isCompact ? 6 : 18
                    width: lobby.innerWidth
                    spacing: 12

                    RowLayout {
                        spacing: 16

                        Sprite {
                            readonly property int size: Theme.scaled(lobby.isCompact ? 44 : 64)

                            picture: "mode-duel"
                            sourceSize: Qt.size(size, size)

                            Layout.preferredWidth: size
                            Layout.preferredHeight: size
                        }
                        ColumnLayout {
                            spacing: 0

                            Paragraph {
                                text: Modes.nameOf("duel")
                                font.pixelSize: lobby.isCompact ? Theme.titleSize : Theme.scaled(26)
                                font.bold: true

                                Layout.fillWidth: true
                            }
                            Paragraph {
                                text: Duel.trouble || qsTr("Everyone gets the same board. The first to clear it wins.")
                                color: Duel.trouble ? Theme.danger : Theme.muted
                                font.bold: Duel.trouble !== ""

                                Layout.fillWidth: true
                            }
                        }
                    }
                    RoomSign {
                        visible: Duel.code !== ""
                        isNarrow: lobby.isNarrow

                        Layout.fillWidth: true
                    }
                    GridLayout {
                        id: seats

                        // Every seat has the same width, even one that is alone in its row.
                        readonly property int seatWidth: (lobby.innerWidth + columnSpacing) / columns - columnSpacing
                        readonly property int seatHeight: Theme.target + 20
                        // A seat needs room for its portrait, a short name, a level and its buttons.
                        readonly property int leastSeatWidth: 2 * Theme.target + 48 + Theme.scaled(Duel.teams ? 237 : 191)

                        columns: lobby.innerWidth < 2 * leastSeatWidth ? 1 : 2
                        columnSpacing: 8
                        rowSpacing: 8

                        // Each seat keeps its place, and the keyboard focus, as others come and go.
                        Repeater {
                            model: Catalogue.mostSeats

                            LobbySeat {
                                visible: index < Duel.seatCount

                                Layout.preferredWidth: seats.seatWidth
                                Layout.minimumHeight: seats.seatHeight
                                Layout.fillHeight: true
                            }
                        }
                        Button {
                            visible: Duel.isHost && !Duel.isFull
                            text: qsTr("Add a Computer Player")
                            glyph: "plus"
                            onClicked: Duel.addRival()

                            Layout.preferredWidth: seats.seatWidth
                            Layout.minimumHeight: seats.seatHeight
                            Layout.fillHeight: true
                        }
                    }
                    DuelOptions {
                        columns: lobby.innerWidth < Theme.scaled(620) ? 1 : 2
                    }
                    Rectangle {
                        implicitHeight: 1
                        visible: !Duel.isLive
                        color: Theme.line

                        Layout.fillWidth: true
                    }
                    FriendsRow {
                        visible: !Duel.isLive
                        isNarrow: lobby.isNarrow
                    }
                }
            }
            // This line stays in sight while the rest scrolls, because it says what the round is waiting for.
            Paragraph {
                visible: text !== ""
                horizontalAlignment: Text.AlignRight
                color: Theme.muted
                text: {
                    if (Duel.isCutOff)
                        return qsTranslate("RaceBanner", "The connection is lost. Trying again…");
                    if (!Duel.hasTwoSides)
                        return start.whyOff;
                    return Duel.isLive ? qsTr("The round begins when everyone is ready.") : "";
                }

                Layout.fillWidth: true
                Layout.leftMargin: lobby.inset
                Layout.rightMargin: lobby.inset
            }
            RowLayout {
                spacing: 8

                Layout.fillHeight: false
                Layout.leftMargin: lobby.inset
                Layout.rightMargin: lobby.inset

                BackAndRules {
                    showsText: !lobby.isNarrow
                }
                Item {
                    Layout.fillWidth: true
                }
                ButtonRow {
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
                        whyOff: Duel.seatCount > 1 ? qsTr("Each team needs a player.") : qsTr("A round needs two players.")
                        focus: true
                        onClicked: Duel.setReady(!lobby.own.isReady)
                    }
                }
            }
        }
    }
}
