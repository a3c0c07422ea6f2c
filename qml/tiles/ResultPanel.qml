import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card ends a tile game for one player, won or lost. It gives the result, asks for the name if the game has earned
// a place in a top ten, says why there is no record if there is none, and offers a review and another game.
EndPanel {
    id: panel

    readonly property bool isJourney: seat.game.mode === "journey"
    // The Journey's card stays narrow, to leave the picture in sight.
    readonly property bool namesEveryButton: hasRoomForWords && !isJourney && buttonsWidth <= mostInnerWidth
    readonly property int buttonsWidth: Array.from(buttons).filter(button => button.visible).reduce((sum, button) => sum + (button.glyph ? button.widthWithBoth : button.widthWithText) + Theme.scaled(8), -Theme.scaled(8))

    title: {
        if (!won)
            //: A title: the game is lost.
            return qsTr("Game Over");
        if (seat.game.singleBoard)
            //: A title: the player has taken every tile.
            return qsTr("Board Cleared");
        //: The player has won the whole game.
        return qsTr("Victory!");
    }
    alsoSpoken: won && isJourney ? [stars.spoken, look.words].filter(Boolean).join(" ") : ""
    quietMs: entry.asksName ? 1100 : 750
    onBecameReady: {
        if (entry.asksName)
            entry.focusField();
        else
            again.focus = true;
    }

    buttons: [
        IconButton {
            action: Actions.chooseGame
            glyph: showsText ? "" : "home"
            showsText: !(panel.isNarrow && trail.visible)
        },
        Button {
            action: Actions.review
            glyph: "review"
            lit: true
            visible: enabled && !panel.won
        },
        IconButton {
            action: Actions.review
            glyph: "review"
            showsText: panel.namesEveryButton
            visible: enabled && panel.won && panel.isCompact
        },
        IconButton {
            //: A button that plays the player's own moves back.
            text: qsTr("Watch Replay")
            glyph: "replay"
            showsText: panel.namesEveryButton
            visible: panel.seat.game.canReview && panel.won && panel.isCompact
            onClicked: Review.openReplay()
        },
        IconButton {
            action: Actions.copyResult
            glyph: "copy"
            showsText: panel.namesEveryButton
            visible: enabled && panel.isCompact
        },
        TrailButton {
            id: trail

            visible: panel.won && panel.isJourney
            picture: panel.seat.game.level
        },
        Button {
            id: again

            text: {
                if (!panel.won && (panel.seat.game.mode === "daily" || panel.isJourney))
                    //: A button that starts the same level or board again.
                    return qsTr("Try Again");
                //: A button that starts the game again.
                return qsTr("Play Again");
            }
            primary: true
            onClicked: {
                entry.sign();
                App.newGame();
            }
        }
    ]

    Loader {
        parent: panel
        anchors.fill: parent
        clip: true
        source: entry.place === 1 && !panel.won && Theme.motion ? "../effects/StarRain.qml" : ""
    }

    EarnedStars {
        id: stars

        visible: panel.won && panel.isJourney
        game: panel.seat.game
    }
    UnlockedLook {
        id: look

        look: panel.won ? panel.seat.game.unlockedLook : ""
    }
    ResultColumns {
        id: resultColumns

        card: panel
        leastBodyWidth: afterWin.visible ? afterWin.unwrappedWidth : 0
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
                //: A label for the number of the last level played.
                label: qsTr("Level reached")
                value: String(panel.seat.game.level)
            }
            Figure {
                visible: panel.seat.game.longestCombo > 1
                //: A label for the longest run of quick matches.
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
            MarginFigure {
                seconds: panel.seat.clock.seconds
                target: panel.seat.game.secondsToBeat
            }
            MarginFigure {
                seconds: panel.seat.clock.seconds
                target: panel.seat.parSeconds
                isPar: true
            }
            Figure {
                visible: panel.seat.game.mode === "daily" && App.unranked !== "late"
                //: A label for the run of days on which the Daily was cleared.
                label: qsTr("Days in a row")
                value: String(Progress.dailyStreak)
            }
            NameEntry {
                id: entry

                isReady: panel.isReady
                onConfirmed: again.forceActiveFocus(Qt.TabFocusReason)
                onPlaceChanged: {
                    LastPlace.deal = panel.seat.game.deal;
                    LastPlace.place = place;
                }
                // Leaving for a review signs the row with the name typed so far, and the card still shows both afterwards.
                Component.onCompleted: {
                    if (HallOfFame.newPlace === 0 && LastPlace.deal === panel.seat.game.deal) {
                        isSigned = true;
                        place = LastPlace.place;
                    }
                }

                Layout.fillWidth: true
            }
            // Qt 6.4 may leave wrapped text at its old height in a nested layout, so the note has an Item around it, and a
            // width that the layout does not set.
            Item {
                implicitHeight: note.implicitHeight
                visible: note.text !== ""

                Layout.fillWidth: true

                UnrankedNote {
                    id: note

                    width: resultColumns.isSideBySide ? Math.floor((panel.innerWidth - resultColumns.columnSpacing) / 2) : panel.innerWidth
                }
            }
        }
    }
    AfterWinRow {
        id: afterWin

        card: panel
    }
}
