import QtQuick
import Lianliankan

// This row offers the level of computer players that suits the player's rating.
FormRow {
    //: The strength of the computer players.
    label: qsTr("Suggested level")
    //: %1 is a number, such as 1240. The level is the strength of the computer players.
    note: qsTr("This level suits your rating of %1.").arg(Progress.duelRating)

    Button {
        text: {
            switch (Room.suggestedLevel) {
            case "beginner":
                //: A button that sets every computer player to the level Beginner.
                return qsTr("Make All Beginner");
            case "casual":
                //: A button that sets every computer player to the level Casual.
                return qsTr("Make All Casual");
            case "strong":
                //: A button that sets every computer player to the level Strong.
                return qsTr("Make All Strong");
            default:
                //: A button that sets every computer player to the level Master.
                return qsTr("Make All Master");
            }
        }
        glyph: Room.hasSuggestedLevel ? "check" : "trophy"
        lit: Room.hasSuggestedLevel
        toggles: true
        ticked: lit
        onClicked: Room.useSuggestedLevel()
    }
}
