import QtQuick
import Lianliankan

// RecordText puts a player's records into one line, which is empty if there are none.
QtObject {
    required property Mode mode
    // The records are those of the mode, unless a tab gives those of the options that are chosen.
    property string other: mode.record
    property int bestScore: mode.bestScore
    property int bestSeconds: mode.bestSeconds
    //: %1 is a number of points.
    readonly property string scoreText: bestScore > 0 ? qsTr("Best score %1").arg(Names.number(bestScore)) : ""
    //: %1 is a time such as 3:42.
    readonly property string timeText: bestSeconds >= 0 ? qsTr("Best time %1").arg(Names.time(bestSeconds)) : ""
    readonly property string text: [other, scoreText, timeText].filter(Boolean).join(" · ")
}
