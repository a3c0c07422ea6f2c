import QtQuick
import Lianliankan

// This Stat shows how near the goal of a Rescue or a Chain is. It takes the place of the score.
Stat {
    id: stat

    required property Seat seat
    required property PageLayout layout
    readonly property bool isRescue: seat.game.goal === "rescue"
    readonly property bool isChainMade: seat.game.goal === "chain" && seat.game.longestCombo >= seat.game.goalCount

    objectName: "goal"
    label: {
        if (isRescue) {
            //: A label over the number of tiles that the player has yet to rescue.
            return qsTr("To rescue");
        }
        //: %1 is the number of quick matches that the level asks for.
        return qsTr("Goal: %1 in a row").arg(seat.game.goalCount);
    }
    value: {
        if (isRescue)
            return String(seat.game.markedLeft);
        if (isChainMade) {
            //: The player has made as many quick matches in a row as the level asks for.
            return qsTr("Reached");
        }
        //: %1 is the most quick matches in a row that the player has made on this level.
        return qsTr("%1 so far").arg(seat.game.longestCombo);
    }
    color: isChainMade ? Theme.gain : Theme.cheer
    unit: layout.unit
    size: (layout.isWide && !layout.isLow ? 24 : 17) * unit
    onIsChainMadeChanged: {
        if (isChainMade)
            announcement.start();
    }

    // The match itself is announced first, and would otherwise take the place of these words.
    Timer {
        id: announcement

        interval: 0
        onTriggered: {
            if (stat.seat.game.phase === TileGame.Playing)
                Notices.spoken(qsTr("Goal reached. Now clear the board."));
        }
    }
}
