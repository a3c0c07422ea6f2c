import QtQuick
import Lianliankan

// A banner for what the player must know at once during a round. A watcher reads it about the seat being followed.
Pill {
    required property NamedMember own
    readonly property bool isAttack: own.threat !== "" && (Room.isWarned || Room.isWatching)
    readonly property string attackOnPlayer: {
        switch (own.threat) {
        case "mirror":
            //: %1 is a player's name. Mirror is an attack.
            return qsTr("%1 throws Mirror at you!").arg(own.threatFrom);
        case "fog":
            //: %1 is a player's name. Fog is an attack.
            return qsTr("%1 throws Fog at you!").arg(own.threatFrom);
        default:
            //: %1 is a player's name. Extra Tiles is an attack.
            return qsTr("%1 throws Extra Tiles at you!").arg(own.threatFrom);
        }
    }
    readonly property string attackOnOther: {
        switch (own.threat) {
        case "mirror":
            //: %1 and %2 are players' names. Mirror is an attack.
            return qsTr("%1 throws Mirror at %2!").arg(own.threatFrom).arg(own.name);
        case "fog":
            //: %1 and %2 are players' names. Fog is an attack.
            return qsTr("%1 throws Fog at %2!").arg(own.threatFrom).arg(own.name);
        default:
            //: %1 and %2 are players' names. Extra Tiles is an attack.
            return qsTr("%1 throws Extra Tiles at %2!").arg(own.threatFrom).arg(own.name);
        }
    }
    readonly property string forPlayer: {
        if (own.isOut)
            return qsTr("You are out of this round.");
        if (isAttack)
            return attackOnPlayer;
        return own.idleSeconds >= 0 ? qsTr("Make a match within %n second(s), or you are out.", "", own.idleSeconds) : "";
    }
    readonly property string forWatcher: {
        if (own.isOut && !Room.isTogether)
            //: %1 is a player's name.
            return qsTr("%1 is out of this round.").arg(own.name);
        return isAttack ? attackOnOther : "";
    }

    objectName: "banner"
    visible: text !== "" && Room.stage !== Room.Result
    color: "#F2801C10"
    border.color: Theme.alert
    glyph: Room.isCutOff ? "network" : isAttack ? Actions.named(own.threat)?.glyph ?? "" : "clock"
    text: Room.isCutOff ? qsTr("The connection is lost. Trying again…") : Room.isWatching ? forWatcher : forPlayer
}
