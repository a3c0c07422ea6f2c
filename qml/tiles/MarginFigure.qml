import QtQuick
import Lianliankan

// This line of a result says by how much the player beat a time or missed it: a friend's, or the Daily's par.
Figure {
    required property int seconds
    // `target` is the time to beat, or negative if there is none.
    required property int target
    property bool isPar: false
    readonly property int lead: target - seconds

    visible: target >= 0
    label: {
        if (!isPar) {
            if (lead > 0)
                //: %1 is a friend's time, such as 1:23. This is a label, and the difference stands in a column beside it.
                return qsTr("You beat %1 by").arg(Names.time(target));
            if (lead < 0)
                //: %1 is a friend's time, such as 1:23. This is a label, and the difference stands in a column beside it.
                return qsTr("You missed %1 by").arg(Names.time(target));
            //: %1 is a friend's time, such as 1:23.
            return qsTr("You equalled %1").arg(Names.time(target));
        }
        if (lead > 0) {
            //: %1 is the Daily's standard time, such as 3:16. This is a label, and the difference stands in a column beside it.
            return qsTr("Under par (%1) by").arg(Names.time(target));
        }
        if (lead < 0) {
            //: %1 is the Daily's standard time, such as 3:16. This is a label, and the difference stands in a column beside it.
            return qsTr("Over par (%1) by").arg(Names.time(target));
        }
        //: %1 is the Daily's standard time, such as 3:16.
        return qsTr("Right on par (%1)").arg(Names.time(target));
    }
    value: lead === 0 ? "" : Names.time(Math.abs(lead))
}
