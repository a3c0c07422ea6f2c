import QtQuick
import QtQuick.Layouts
import Lianliankan

// This card ends a level on one of the Journey's trails. One press goes on after a win, and tries again after a loss.
EndPanel {
    id: panel

    readonly property string level: seat.game.trailLevel
    readonly property string next: won ? Route.after(level) : ""
    readonly property bool isAtRoutesEnd: won && next === ""

    title: {
        if (won)
            //: %1 is the number of a level, such as 3 or 3-2.
            return qsTr("Level %1 Cleared").arg(level);
        if (seat.game.phase === TileGame.GoalMissed)
            //: A title: the level's goal can no longer be reached.
            return qsTr("Goal Missed");
        //: A title: the game is lost.
        return qsTr("Game Over");
    }
    message: {
        if (isAtRoutesEnd)
            return qsTr("You have come to the end of the last trail.");
        // The title says as much of a board that is cleared.
        return won && seat.game.goal !== "rescue" ? "" : Actions.ending;
    }
    alsoSpoken: won ? [stars.spoken, look.words, nextGoal.text].filter(Boolean).join(" ") : ""
    onBecameReady: (isAtRoutesEnd ? route : onward).focus = true

    buttons: [
        Button {
            id: route

            //: A button that opens the map of the Journey's levels.
            text: qsTr("Route Map")
            primary: panel.isAtRoutesEnd
            onClicked: Actions.openStartCard("journey")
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
            showsText: panel.hasRoomForWords
            visible: enabled && panel.won && panel.isCompact
        },
        IconButton {
            //: A button that plays the player's own moves back.
            text: qsTr("Watch Replay")
            glyph: "replay"
            showsText: panel.hasRoomForWords
            visible: panel.seat.game.canReview && panel.won && panel.isCompact
            onClicked: Review.openReplay()
        },
        IconButton {
            //: A button that starts the game again.
            text: qsTr("Play Again")
            glyph: "restart"
            showsText: !panel.isNarrow
            visible: panel.won && panel.seat.game.stars < 3
            onClicked: TileStarter.playJourney(panel.level)
        },
        Button {
            id: onward

            text: {
                if (panel.won)
                    //: A button that starts the next level.
                    return qsTr("Next Level");
                //: A button that starts the same level or board again.
                return qsTr("Try Again");
            }
            visible: !panel.isAtRoutesEnd
            primary: true
            onClicked: App.newGame()
        }
    ]

    EarnedStars {
        id: stars

        visible: panel.won
        game: panel.seat.game
    }
    UnlockedLook {
        id: look

        look: panel.seat.game.unlockedLook
    }
    Figure {
        visible: panel.won && !panel.seat.game.isRelaxed && !panel.seat.game.isBestTime
        //: A label for the time that the player took.
        label: qsTr("Your time")
        value: Names.time(panel.seat.clock.limit - panel.seat.clock.seconds)
    }
    BestTimeFigure {
        game: panel.seat.game
    }
    Figure {
        visible: !panel.won && panel.seat.game.goal === "rescue"
        //: A label for a number of tiles.
        label: qsTr("Tiles rescued")
        //: %1 tiles have been rescued, of %2 in all.
        value: qsTr("%1 of %2").arg(panel.seat.game.marked - panel.seat.game.markedLeft).arg(panel.seat.game.marked)
    }
    Figure {
        visible: !panel.won && panel.seat.game.goal === "chain"
        //: A label for the longest run of quick matches.
        label: qsTr("Most in a row")
        value: String(panel.seat.game.longestCombo)
    }
    Figure {
        visible: !panel.won && panel.seat.game.goal !== "rescue"
        //: A label for the number of pairs on the board.
        label: qsTr("Pairs left")
        value: String(panel.seat.game.pairsLeft)
    }
    UnrankedNote {
        visible: text !== "" && panel.won
    }
    // The next level's clock starts at once, so a goal that is more than clearing the board is stated beforehand.
    GoalLine {
        id: nextGoal

        goal: Route.goal(panel.next, Settings.relaxed)
        count: Route.goalCount(panel.next)
        visible: text !== ""
        //: A heading over the next level's goal or sliding.
        text: goal === "rescue" || goal === "chain" ? qsTr("In the next level:") + "\n" + sentence : ""
        font.bold: false

        Layout.topMargin: Theme.scaled(4)
    }
    AfterWinRow {
        card: panel
    }
}
