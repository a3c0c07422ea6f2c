import QtQuick
import Lianliankan

// This Stat shows the seconds left or, in a game without a time limit, the time played.
Stat {
    required property Clock clock

    label: {
        if (clock.frozenSeconds > 0)
            //: The clock stands still for %1 more seconds.
            return qsTr("Frozen: %1").arg(clock.frozenSeconds);
        //: A label over the clock.
        return qsTr("Time");
    }
    value: clock.limit > 0 ? String(clock.seconds) : Names.time(clock.seconds)
    //: Seconds, after a number.
    suffix: clock.limit > 0 ? qsTr("s") : ""
    color: clock.frozenSeconds > 0 ? Theme.frost : clock.urgent ? Theme.alert : Theme.ivory
}
