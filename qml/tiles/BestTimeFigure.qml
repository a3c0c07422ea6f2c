import QtQuick
import Lianliankan

// This line of a result shows the best time on the board that was cleared, if it has one and the game had a clock.
Figure {
    required property TileGame game

    visible: game.bestSeconds >= 0 && !game.isRelaxed && game.phase !== TileGame.TimeUp && game.phase !== TileGame.NoMoves
    label: game.isBestTime ? qsTr("New best time!") : qsTr("Best time")
    value: Names.time(game.bestSeconds)
}
