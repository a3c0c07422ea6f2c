import QtQuick
import QtQuick.Layouts
import Lianliankan

// This option chooses between Timed and Relaxed. All the modes that offer it share one setting.
// The root is no layout, because wrapped choices in a nested one would take Qt too many rounds to settle.
Column {
    id: choice

    // These sentences say what each pace means in this mode.
    property string timedNote
    property string relaxedNote: qsTr("No clock, and no place in the top ten.")

    signal changed

    spacing: Theme.scaled(4)

    Layout.fillWidth: true

    FormRow {
        width: choice.width
        //: The label of the choice between Timed and Relaxed.
        label: qsTr("Pace")

        Segments {
            label: qsTr("Pace")
            keys: ["timed", "relaxed"]
            names: [
                //: A pace: the game has a time limit.
                qsTr("Timed"),
                //: A pace: the game has no clock.
                qsTr("Relaxed")]
            current: Settings.relaxed ? "relaxed" : "timed"
            onChosen: key => {
                Settings.set("relaxed", key === "relaxed");
                choice.changed();
                Notices.spoken(note.text);
            }
        }
    }
    StartNote {
        id: note

        width: choice.width
        text: Settings.relaxed ? choice.relaxedNote : choice.timedNote
    }
}
