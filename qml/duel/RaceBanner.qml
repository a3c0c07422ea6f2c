import QtQuick
import Lianliankan

// A banner for what the player must know at once during a round.
Pill {
    required property Racer own
    readonly property bool isAttack: Duel.isWarned && own.threat !== ""

    objectName: "banner"
    visible: text !== "" && Duel.stage !== Duel.Result
    color: "#F2801C10"
    border.color: Theme.alert
    glyph: Duel.isCutOff ? "network" : isAttack ? Actions.named(own.threat).glyph : "clock"
    text: {
        if (Duel.isCutOff)
            return qsTr("The connection is lost. Trying again…");
        if (own.isOut)
            return qsTr("You are out of this round.");
        if (isAttack)
            return qsTr("%1 throws %2 at you!").arg(own.threatFrom).arg(Actions.named(own.threat).text);
        return own.idleSeconds >= 0 ? qsTr("Make a match within %n second(s), or you are out.", "", own.idleSeconds) : "";
    }
}
