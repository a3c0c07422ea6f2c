import QtQuick
import Lianliankan

// ReviewWords puts the verdict and the position on show into words, and speaks them as they change. It says no more than
// the analysis has proved.
QtObject {
    id: words

    required property Board board
    readonly property int move: Review.losingMove
    // `verdict` is "proved", "unproved", "dealt-lost", "never-lost", "thinking", "unknown" or "not-judged".
    readonly property string verdict: {
        if (!Review.isJudged)
            return "not-judged";
        if (Review.losingMove >= 0)
            return Review.losingMove === 0 ? "dealt-lost" : Review.isProved ? "proved" : "unproved";
        return Review.isComplete ? "never-lost" : Review.thinking ? "thinking" : "unknown";
    }
    readonly property string headline: {
        switch (verdict) {
        case "proved":
            //: %1 is the number of a move.
            return qsTr("Move %1 lost the board.").arg(move);
        case "unproved":
            //: %1 is the number of a move.
            return qsTr("The board was lost by move %1 at the latest.").arg(move);
        case "dealt-lost":
            return qsTr("This board was lost from the start.");
        case "never-lost":
            return Review.outcome === "won" ? qsTr("Won without a losing move.") : qsTr("No move lost the board.");
        case "thinking":
            return qsTr("Checking the moves…");
        case "not-judged":
            return qsTr("Moves are not judged in a rescue.");
        default:
            return qsTr("No losing move was found.");
        }
    }
    readonly property string reason: {
        switch (verdict) {
        case "proved":
            return cause();
        case "unproved":
            return Review.thinking ? qsTr("Looking for the exact move…") : qsTr("It was too hard to tell whether an earlier move lost it.");
        case "dealt-lost":
            return qsTr("No order of matches clears it.");
        case "never-lost":
            return ending();
        case "thinking":
            return qsTr("You can step through them meanwhile.");
        case "not-judged":
            return qsTr("You can replay them, and see where the time went.");
        default:
            return qsTr("Some moves were too hard to judge, so there may be one.");
        }
    }
    readonly property string sequel: {
        const saving = move < 0 ? -1 : Array.from(Review.outlooks).indexOf("winnable", move);
        //: %1 is the number of a later move, such as a shuffle, that revived a lost board.
        return saving < 0 ? "" : qsTr("After move %1 it could be cleared again.").arg(saving);
    }
    readonly property string position: {
        if (Review.betterStep >= 0)
            //: %1 moves are shown, of the %2 that would have cleared the board.
            return qsTr("Winning way: %1 of %2").arg(Review.betterStep).arg(Review.betterSteps);
        if (Review.position < Review.moveKinds.length)
            //: %1 is the number of the move that comes next.
            return qsTr("Before move %1").arg(Review.position + 1);
        //: This names the last position of a game.
        return qsTr("After the last move");
    }
    readonly property string outlook: Review.betterStep >= 0 ? "winnable" : Review.outlooks[Review.position] ?? "unsure"
    readonly property string outlookText: {
        if (board.seat.game.pairsLeft === 0)
            //: The board on show has no tiles left.
            return qsTr("Cleared");
        if (!Review.isJudged)
            return "";
        if (outlook === "winnable")
            //: This is said of the board on show.
            return qsTr("Can be cleared");
        if (outlook === "lost")
            //: This is said of the board on show.
            return qsTr("Cannot be cleared");
        return qsTr("Not known if it can be cleared");
    }
    readonly property string settledVerdict: Review.thinking && verdict !== "proved" ? "" : [headline, reason].join(" ")
    // A replay that is running is not spoken, because speech would fall behind it.
    readonly property string restingPosition: Review.playing ? "" : position
    property string spokenVerdict
    // One change in the review reaches the words in several steps, so they are spoken when all have come.
    readonly property Timer speechDelay: Timer {
        interval: 1
        running: true
        onTriggered: words.speak()
    }

    function cause(): string {
        if (Review.cause === "wrong-twin")
            return qsTr("Wrong partners: the winning way pairs these tiles differently.");
        if (Review.cause === "too-early")
            return qsTr("Too early: on the winning way, this pair goes later.");
        switch (Review.moveKinds[move - 1]) {
        case "bomb":
            return qsTr("It could be cleared until this bomb.");
        case "shuffle":
            return qsTr("It could be cleared until this shuffle.");
        default:
            return qsTr("It could be cleared until this attack.");
        }
    }

    function ending(): string {
        switch (Review.outcome) {
        case "won":
            //: %1 is a time, such as 1:23.
            return qsTr("It took %1.").arg(Names.time(Review.totalSeconds));
        case "time-up":
            return qsTr("The time ran out while it could still be cleared.");
        case "goal-missed":
            return qsTr("The level’s goal was missed.");
        default:
            return qsTr("It could still be cleared when the game ended.");
        }
    }

    function markName(kind: string): string {
        switch (kind) {
        case "played":
            //: This names the mark on the pair that lost the board.
            return qsTr("Losing move");
        case "better":
            //: This names the mark on the pair that would have won.
            return qsTr("Winning move");
        case "partner":
            //: This names the mark on the tile with which another should have been paired.
            return qsTr("Right partner");
        case "stuck":
            //: This names the mark on tiles that can never be taken.
            return qsTr("Can never go");
        default:
            //: These pairs could have been matched at that moment of the game.
            return qsTr("%n pair(s) to be found", "", Review.openPairs.length / 2);
        }
    }

    function describe(kind: string, cells: var): string {
        const places = Array.from(cells, cell => Names.place(Names.face(Math.max(0, board.tileIn(cell)?.face ?? 0)), cell));
        //: %1 names a mark, such as "Losing move", and %2 lists the tiles that have it.
        return places.length > 0 ? qsTr("%1: %2").arg(markName(kind)).arg(places.join("; ")) : "";
    }

    // The tiles have gone, so they are named by their places.
    function describeTaken(): string {
        const pair = Review.takenPair;
        //: This is spoken. One tile lay in row %1 and column %2, and the other in row %3 and column %4.
        return pair.length === 2 ? qsTr("Just taken: row %1, column %2 and row %3, column %4.").arg(pair[0].y + 1).arg(pair[0].x + 1).arg(pair[1].y + 1).arg(pair[1].x + 1) : "";
    }

    function speak(): void {
        const news = settledVerdict === spokenVerdict ? "" : settledVerdict;
        const marks = [describe("played", Review.playedPair), describe("better", Review.betterPair), describe("partner", Review.partners), describe("stuck", Review.stuckTiles), describe("open", Review.openPairs)];
        const lines = [news, ...(restingPosition && (settledVerdict || Review.position > 0) ? [position, describeTaken(), outlookText, ...marks] : [])].filter(Boolean);
        spokenVerdict = settledVerdict;
        if (lines.length > 0)
            Notices.spoken(lines.join("\n"));
    }

    onSettledVerdictChanged: speechDelay.restart()
    onRestingPositionChanged: speechDelay.restart()
}
