import QtQuick
import Lianliankan

// These buttons are the ways out of a puzzle that is too hard: a hint, or another puzzle.
Grid {
    id: buttons

    required property PuzzleLayout layout
    readonly property int buttonWidth: layout.isWide ? layout.sideWidth : (layout.stripWidth - spacing) / 2

    signal hintTaken

    columns: layout.isWide ? 1 : 2
    spacing: layout.gap

    PuzzleButton {
        objectName: "puzzleHint"
        width: buttons.buttonWidth
        height: buttons.layout.buttonHeight
        unit: buttons.layout.unit
        action: Actions.hint
        glyph: Actions.hint.glyph
        note: Actions.hint.costWords
        onClicked: buttons.hintTaken()
    }
    PuzzleButton {
        width: buttons.buttonWidth
        height: buttons.layout.buttonHeight
        unit: buttons.layout.unit
        text: {
            if (Puzzles.isFirstTry)
                //: A button that leaves a puzzle unsolved at its first try.
                return qsTr("Give Up");
            //: A button that leaves a puzzle unsolved when nothing is at stake.
            return qsTr("Skip");
        }
        glyph: "next"
        //: This follows a command's name: using it fails the first try at a puzzle.
        note: Puzzles.isFirstTry ? qsTr("counts as a miss") : ""
        onClicked: App.newGame()
    }
}
