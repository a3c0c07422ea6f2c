import QtQuick
import Lianliankan

// ResultWords puts the end of a tile game for one player into words. Both texts are empty until then.
QtObject {
    required property Seat seat
    // `line` is what Copy Result copies. Play Board Code takes the first time after the code as the time to beat, so
    // their order matters.
    readonly property string line: {
        if (!seat.game.singleBoard || seat.game.phase !== TileGame.Won || !seat.game.code)
            return "";
        //: The name of the game.
        const what = [qsTr("Lianliankan"), Modes.nameOf(seat.game.mode), seat.game.day].filter(Boolean).join(" ");
        //: A part of a copied result: the player used Hint, Shuffle or Undo.
        const help = seat.game.hadHelp ? qsTr("with help") : "";
        return [what, seat.game.code, Names.time(seat.clock.seconds), help, seat.game.paceCode].filter(Boolean).join(" · ");
    }
    readonly property string ending: {
        switch (seat.game.phase) {
        case TileGame.TimeUp:
            return qsTr("Time ran out.");
        case TileGame.NoMoves:
            return qsTr("No pair can be joined, and no shuffle is left.");
        case TileGame.GoalMissed:
            if (seat.game.goal === "rescue")
                return qsTr("Too few matches are left to rescue every tile.");
            //: %n is the number of quick matches that the level asks for.
            return qsTr("Too few pairs are left to make %n in a row.", "", seat.game.goalCount);
        case TileGame.Won:
            if (seat.game.goal === "rescue")
                return qsTr("You rescued every tile.");
            if (seat.game.singleBoard)
                //: %1 is a time, such as 1:23.
                return qsTr("You cleared the board in %1.").arg(Names.time(seat.clock.seconds));
            return seat.game.trailLevel ? qsTr("You cleared the board.") : qsTr("You cleared all %n level(s).", "", seat.game.lastLevel);
        default:
            return "";
        }
    }
}
