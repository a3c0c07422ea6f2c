import QtQuick
import Lianliankan

// This row offers the level of computer players that suits the player's rating.
FormRow {
    label: qsTr("Suggested level")
    note: qsTr("This level suits your rating of %1.").arg(Progress.duelRating)

    Button {
        text: qsTr("Make All %1").arg(Names.of(Room.suggestedLevel))
        glyph: Room.hasSuggestedLevel ? "check" : "trophy"
        lit: Room.hasSuggestedLevel
        toggles: true
        ticked: lit
        onClicked: Room.useSuggestedLevel()
    }
}
