import QtQuick
import Lianliankan

// GhostWords says whose pace the player is racing, and who leads.
QtObject {
    required property Clock clock
    readonly property string owner: {
        if (clock.isFriendsGhost) {
            //: %1 is the time that a friend took for this board, such as 1:23.
            return qsTr("Friend: %1").arg(Names.time(clock.ghostSeconds));
        }
        //: %1 is the player's best time, such as 1:23.
        return qsTr("Your best: %1").arg(Names.time(clock.ghostSeconds));
    }
    readonly property string lead: {
        if (clock.leadSeconds > 0) {
            //: The player is %1 seconds ahead of a best time's or a friend's pace.
            return qsTr("%1 s ahead").arg(clock.leadSeconds);
        }
        if (clock.leadSeconds < 0) {
            //: The player is %1 seconds behind a best time's or a friend's pace.
            return qsTr("%1 s behind").arg(-clock.leadSeconds);
        }
        //: The player is neither ahead of a best time's or a friend's pace, nor behind it.
        return qsTr("On pace");
    }
    readonly property color leadColour: clock.leadSeconds > 0 ? Theme.gain : Theme.ivory
}
