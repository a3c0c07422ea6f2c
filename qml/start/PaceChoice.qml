import QtQuick
import QtQuick.Layouts
import Lianliankan

// This option chooses between Timed and Relaxed. All the modes that offer it share one setting.
ColumnLayout {
    id: choice

    // These sentences say what each pace means in this mode.
    property string timedNote
    property string relaxedNote: qsTr("No clock, and no place in the top ten.")

    signal changed

    spacing: Theme.scaled(4)

    FormRow {
        label: qsTr("Pace")

        Segments {
            label: qsTr("Pace")
            keys: ["timed", "relaxed"]
            names: [qsTr("Timed"), qsTr("Relaxed")]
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

        text: Settings.relaxed ? choice.relaxedNote : choice.timedNote
    }
}
