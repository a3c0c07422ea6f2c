import QtQuick
import Lianliankan

// TileHeading puts the mode and the level or board into words, for TileStrip and TileSides.
QtObject {
    required property Seat seat
    readonly property string title: Modes.nameOf(seat.game.mode) + (seat.game.mode === "arcade" ? " · " + Names.of(seat.game.difficulty) : "")
    readonly property string mapName: seat.game.map ? MapNames.of(seat.game.map) : ""
    readonly property string stage: {
        if (seat.game.singleBoard)
            return seat.game.day || mapName || seat.board.columns + "×" + seat.board.rows;
        return seat.game.lastLevel > 0 ? qsTr("Level %1 of %2").arg(seat.game.level).arg(seat.game.lastLevel) : [qsTr("Level %1").arg(seat.game.level), mapName].filter(Boolean).join(" · ");
    }
    readonly property string subtitle: Names.withRank(stage)
}
