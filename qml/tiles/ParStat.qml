import QtQuick
import Lianliankan

// This Stat shows the Daily's par.
Stat {
    // `seconds` is negative in any other mode.
    required property int seconds

    visible: seconds >= 0
    //: The standard time for the day's board, as in golf.
    label: qsTr("Par")
    value: Names.time(seconds)
}
