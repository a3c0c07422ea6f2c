import QtQuick
import Lianliankan

// ReviewTitle names a board that has been played, such as "Classic · Level 3".
QtObject {
    required property string mode
    required property int level
    required property string trailLevel
    // `day` is the date of a Daily, such as 2026-12-24.
    required property string day
    // `size` has the form 16x9.
    required property string size
    readonly property string stage: {
        if (day)
            return shortDate(day);
        //: %1 is the number of a level, such as 3 or 3-2.
        return ["classic", "rush", "arcade", "journey"].includes(mode) ? qsTr("Level %1").arg(trailLevel || level) : size.replace("x", "×");
    }
    readonly property string text: Modes.nameOf(mode) + " · " + stage

    function shortDate(date: string): string {
        //: The format of a day and its month, in the letters of Qt's QDate::toString.
        return new Date(date + "T12:00").toLocaleDateString(Qt.locale(Languages.locale), qsTr("d MMM"));
    }
}
