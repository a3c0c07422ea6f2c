import QtQuick
import Lianliankan

// TryWords says whether the present try at a puzzle counts, and what it has done to the rating.
QtObject {
    // A rated puzzle that is still being made will begin with a first try.
    readonly property bool counts: Puzzles.isFirstTry || Puzzles.isRated && Puzzles.isMaking
    readonly property string title: {
        if (!Puzzles.isRated)
            //: A noun: this puzzle does not count for the rating.
            return qsTr("Practice");
        if (counts)
            //: This names the try at a puzzle that counts for the rating.
            return qsTr("First try");
        if (Puzzles.isMissed)
            //: The first try at the puzzle has failed.
            return qsTr("Missed");
        //: The puzzle has been cleared.
        return qsTr("Solved");
    }
    readonly property string detail: {
        if (!Puzzles.isRated)
            return qsTr("This does not count for your rating.");
        if (counts)
            return qsTr("A losing move or a hint is a miss.");
        return Puzzles.isMissed ? qsTr("Play on: nothing more is at stake.") : "";
    }
    readonly property string change: Puzzles.ratingChange === 0 ? "" : (Puzzles.ratingChange > 0 ? "+" : "−") + Math.abs(Puzzles.ratingChange)
    readonly property color color: Puzzles.isMissed ? Theme.alert : Theme.ivory
}
