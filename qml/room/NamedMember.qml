import QtQuick
import Lianliankan

// A seat in a round, with the translated text that describes it.
RoomMember {
    //: This stands alone, in place of the player's own name.
    readonly property string title: isOwn ? qsTr("You") : name
    readonly property string thrower: threatFrom || qsTr("You")
    readonly property string team: !Room.teams || Room.isTogether ? "" : isBlue ? qsTr("Blue team") : qsTr("Red team")
    readonly property string tally: qsTr("%n win(s)", "", wins)
    readonly property string place: Room.stage === Room.Countdown ? "–" : String(rank)
    readonly property string progress: {
        if (tilesLeft === 0)
            //: This player has cleared the board.
            return qsTr("Cleared");
        if (isOut)
            //: This player is out of the round, with %n tiles left.
            return qsTr("Out, %n left", "", tilesLeft);
        return qsTr("%n tile(s) left", "", tilesLeft);
    }
    readonly property string matched: qsTr("%n pair(s)", "", pairs)
    readonly property color colour: Theme.seatColours[mark]
    //: The first of six marks that tell the players apart.
    readonly property string markName: [qsTr("red heart"), qsTr("blue drop"), qsTr("yellow lightning"), qsTr("purple moon"), qsTr("green sprout"), qsTr("pink blossom")][mark]
    // A person who is ready waits for the others. A computer player and the one at the keyboard are always ready.
    readonly property bool isWaiting: Room.isLive && isReady && !level && !isAtKeyboard
}
