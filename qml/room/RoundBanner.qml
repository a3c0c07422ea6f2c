import QtQuick
import Lianliankan

// A banner for what the player must know at once during a round. A watcher reads it about the seat being followed.
Pill {
    required property NamedMember own
    readonly property bool isAttack: own.threat !== "" && (Room.isWarned || Room.isWatching)
    readonly property string attack: Actions.named(own.threat)?.text ?? ""
    readonly property string forPlayer: {
        if (own.isOut)
            return qsTr("You are out of this round.");
        if (isAttack)
            return qsTr("%1 throws %2 at you!").arg(own.threatFrom).arg(attack);
        return own.idleSeconds >= 0 ? qsTr("Make a match within %n second(s), or you are out.", "", own.idleSeconds) : "";
    }
    readonly property string forWatcher: {
        if (own.isOut && !Room.isTogether)
            return qsTr("%1 is out of this round.").arg(own.name);
        return isAttack ? qsTr("%1 throws %2 at %3!").arg(own.threatFrom).arg(attack).arg(own.name) : "";
    }

    objectName: "banner"
    visible: text !== "" && Room.stage !== Room.Result
    color: "#F2801C10"
    border.color: Theme.alert
    glyph: Room.isCutOff ? "network" : isAttack ? Actions.named(own.threat)?.glyph ?? "" : "clock"
    text: Room.isCutOff ? qsTr("The connection is lost. Trying again…") : Room.isWatching ? forWatcher : forPlayer
}
