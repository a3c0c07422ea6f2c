import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card ends every tile game for one player, won or lost. It gives the result, asks for the name if the game has
// earned a place in a top ten, says why there is no record if there is none, and offers another game.
Panel {
    id: panel

    required property Seat seat
    readonly property bool won: seat.game.phase === TileGame.Won
    // The card takes keys only after the player has left the keyboard alone for a moment.
    property bool isReady: false

    function takeKeys(): void {
        isReady = true;
        if (entry.asksName)
            entry.focusField();
        else
            again.focus = true;
    }

    title: !won ? qsTr("Game Over") : seat.game.singleBoard ? qsTr("Board Cleared") : qsTr("Victory!")
    message: Actions.ending
    glyph: won ? "trophy" : seat.game.phase === TileGame.TimeUp ? "clock" : "warning"
    isResult: true

    // Until the card is ready nothing in it has the focus, so every key ends up here.
    Keys.onPressed: {
        if (!isReady)
            quiet.restart();
    }

    buttons: [
        Button {
            action: Actions.chooseGame
        },
        Button {
            text: qsTr("Watch Replay")
            glyph: "replay"
            showsText: !panel.isNarrow
            visible: panel.seat.game.canReplay
            onClicked: panel.seat.game.startReplay()
        },
        Button {
            action: Actions.copyResult
            glyph: "copy"
            showsText: panel.Window.width >= Theme.scaled(700)
            visible: enabled
        },
        Button {
            id: again

            text: panel.seat.game.mode === "daily" || panel.seat.game.mode === "journey" && !panel.won ? qsTr("Try Again") : qsTr("Play Again")
            primary: true
            onClicked: {
                entry.sign();
                App.newGame();
            }
        }
    ]

    Timer {
        id: quiet

        interval: entry.asksName ? 1100 : 750
        running: true
        onTriggered: panel.takeKeys()
    }

    Loader {
        parent: panel
        anchors.fill: parent
        clip: true
        source: entry.place === 1 && !panel.won && Theme.motion ? "../effects/StarRain.qml" : ""
    }

    Stars {
        visible: panel.won && panel.seat.game.mode === "journey"
        count: panel.seat.game.stars
        size: Theme.scaled(28)

        Layout.alignment: Qt.AlignHCenter
    }
    ResultColumns {
        card: panel
        hasTwoParts: entry.place > 0 || panel.seat.game.singleBoard && (App.unranked !== "" || panel.seat.game.bestSeconds >= 0)

        ColumnLayout {
            spacing: Theme.scaled(2)

            Layout.preferredWidth: panel.innerWidth
            Layout.fillHeight: false
            Layout.alignment: Qt.AlignTop

            BonusLines {
                seat: panel.seat
            }
            Figure {
                visible: !panel.won
                label: qsTr("Level reached")
                value: String(panel.seat.game.level)
            }
            Figure {
                visible: panel.seat.game.longestCombo > 1
                label: qsTr("Most in a row")
                value: String(panel.seat.game.longestCombo)
            }
        }
        ColumnLayout {
            spacing: Theme.scaled(2)

            Layout.preferredWidth: panel.innerWidth
            Layout.fillHeight: false
            Layout.alignment: Qt.AlignTop

            BestTimeFigure {
                game: panel.seat.game
            }
            Figure {
                readonly property int lead: panel.seat.game.secondsToBeat - panel.seat.clock.seconds

                visible: panel.seat.game.secondsToBeat >= 0
                label: (lead > 0 ? qsTr("You beat %1 by") : lead < 0 ? qsTr("You missed %1 by") : qsTr("You equalled %1")).arg(Names.time(panel.seat.game.secondsToBeat))
                value: lead === 0 ? "" : Names.time(Math.abs(lead))
            }
            Figure {
                visible: panel.seat.game.mode === "daily"
                label: qsTr("Days in a row")
                value: String(Progress.dailyStreak)
            }
            NameEntry {
                id: entry

                isReady: panel.isReady
                onConfirmed: again.forceActiveFocus(Qt.TabFocusReason)

                Layout.fillWidth: true
            }
            UnrankedNote {
            }
        }
    }
}
