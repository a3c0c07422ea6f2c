import QtQuick
import Lianliankan

// The Puzzles' tab of the start card offers the puzzle that suits the rating, or practice at any grade.
StartTab {
    id: tab

    property bool isPractice: false
    property int practiceGrade: Puzzles.nextGrade

    function noteNewOption(): void {
        hasNewOptions = true;
        Notices.spoken(note.text);
    }

    key: "puzzle"
    sentence: qsTr("A small board and no clock. Most ways of playing fail: find one that clears it.")
    sideAction: Actions.playCode
    sideText: qsTr("Play a Friend’s Code…")
    onPlayChosen: isPractice ? Puzzles.playGrade(practiceGrade) : TileStarter.playNew(key)
    onContinueChosen: App.resume(key)

    preview: PuzzleExample {
        anchors.fill: parent
    }

    OptionCards {
        label: qsTr("Puzzles")
        keys: ["rated", "practice"]
        //: These are the two ways to play Puzzles. Practice is a noun.
        names: [qsTr("Suits My Rating"), qsTr("Practice")]
        //: %1 is the player's rating, and %2 the grade that suits it, from 1 to 5.
        notes: [qsTr("Rating %1 · Grade %2").arg(Puzzles.rating).arg(Puzzles.nextGrade), qsTr("Any grade")]
        current: tab.isPractice ? "practice" : "rated"
        onChosen: key => {
            tab.isPractice = key === "practice";
            tab.noteNewOption();
        }
    }
    FormRow {
        visible: tab.isPractice
        //: This is how hard a puzzle is, from 1 to 5.
        label: qsTr("Grade")

        Segments {
            label: qsTr("Grade")
            keys: Array.from(Puzzles.odds, (odds, index) => String(index + 1))
            current: String(tab.practiceGrade)
            onChosen: key => {
                tab.practiceGrade = Number(key);
                tab.noteNewOption();
            }
        }
    }
    StartNote {
        id: note

        text: {
            if (!tab.isPractice)
                return qsTr("Only your first try counts. A losing move, a hint or giving up is a miss.");
            //: %L1 is a number from 2 to 1000.
            return qsTr("Luck alone clears at most 1 in %L1. Your rating stays as it is.").arg(Puzzles.odds[tab.practiceGrade - 1] ?? 0);
        }
    }
}
