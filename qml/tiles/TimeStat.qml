import QtQuick
import Lianliankan

Stat {
    required property Clock clock

    label: qsTr("Time")
    value: clock.limit > 0 ? String(clock.seconds) : Names.time(clock.seconds)
    //: Seconds, after a number.
    suffix: clock.limit > 0 ? qsTr("s") : ""
    color: clock.urgent ? "#FF9480" : Theme.ivory
}
