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
        if (seat.game.lastLevel > 0)
            return qsTr("Level %1 of %2").arg(seat.game.level).arg(seat.game.lastLevel);
        // The heading has two lines, which cannot hold both the shape's name and the reason why no record is set.
        return [qsTr("Level %1").arg(seat.game.level), App.unranked === "" || App.unranked === "relaxed" ? mapName : ""].filter(Boolean).join(" · ");
    }
    readonly property string subtitle: {
        // Journey's relaxed games still earn stars, so App.unranked does not name their pace.
        if (seat.game.isRelaxed && App.unranked !== "relaxed")
            return Names.withRank(qsTr("%1 · Relaxed").arg(stage));
        return Names.withRank(stage);
    }
}
