import QtQuick
import Lianliankan

// A seat in a round, with the translated text that describes it.
Racer {
    readonly property string title: seat === 0 ? qsTr("You") : name
    readonly property string thrower: threatFrom || qsTr("You")
    readonly property string team: !Duel.teams ? "" : isBlue ? qsTr("Blue team") : qsTr("Red team")
    readonly property string tally: qsTr("%n win(s)", "", wins)
    readonly property string place: Duel.stage === Duel.Countdown ? "–" : String(rank)
    readonly property string progress: tilesLeft === 0 ? qsTr("Cleared") : isOut ? qsTr("Out, %n left", "", tilesLeft) : qsTr("%n tile(s) left", "", tilesLeft)
}
