import QtQuick
import Lianliankan

// This Stat shows the seconds left or, in a game without a time limit, the time played.
Stat {
    required property Clock clock

    label: clock.frozenSeconds > 0 ? qsTr("Frozen: %1").arg(clock.frozenSeconds) : qsTr("Time")
    value: clock.limit > 0 ? String(clock.seconds) : Names.time(clock.seconds)
    //: Seconds, after a number.
    suffix: clock.limit > 0 ? qsTr("s") : ""
    color: clock.frozenSeconds > 0 ? Theme.frost : clock.urgent ? Theme.alert : Theme.ivory
}
