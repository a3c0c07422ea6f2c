import QtQuick
import Lianliankan

// This line of a result shows the best time on the board that was cleared, if it has one and the game had a clock.
Figure {
    required property TileGame game

    visible: game.bestSeconds >= 0 && !game.isRelaxed && (game.phase === TileGame.Won || game.phase === TileGame.BetweenLevels)
    label: {
        if (game.isBestTime)
            return qsTr("New best time!");
        //: A label for the player's shortest time.
        return qsTr("Best time");
    }
    value: Names.time(game.bestSeconds)
}
