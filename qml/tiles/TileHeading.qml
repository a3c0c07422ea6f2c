import QtQuick
import Lianliankan

// TileHeading puts the mode and the level or board into words, for TileStrip and TileSides.
QtObject {
    required property Seat seat
    readonly property string title: [Modes.nameOf(seat.game.mode), seat.game.mode === "arcade" ? Names.of(seat.game.difficulty) : seat.game.trailLevel].filter(Boolean).join(" · ")
    // The heading has two lines, which cannot hold both a long name and the reason why no record is set.
    readonly property bool hasRoomForName: App.unranked === "" || App.unranked === "relaxed"
    readonly property string mapName: seat.game.map ? MapNames.of(seat.game.map) : ""
    readonly property string shortDate: seat.game.day && Names.shortDate(seat.game.day)
    readonly property string stage: {
        if (seat.game.singleBoard)
            return shortDate || mapName || seat.board.columns + "×" + seat.board.rows;
        if (seat.game.trailLevel) {
            //: %1 is the number of the Journey's picture to which the level belongs.
            return hasRoomForName ? Names.scene(seat.game.level) : qsTr("Trail %1").arg(seat.game.level);
        }
        if (seat.game.lastLevel > 0)
            //: %1 is the number of the present level, and %2 that of the last.
            return qsTr("Level %1 of %2").arg(seat.game.level).arg(seat.game.lastLevel);
        //: %1 is the number of a level.
        return [qsTr("Level %1").arg(seat.game.level), hasRoomForName ? mapName : ""].filter(Boolean).join(" · ");
    }
    readonly property string subtitle: {
        // Journey's relaxed games still earn stars, so App.unranked does not name their pace.
        if (seat.game.isRelaxed && App.unranked !== "relaxed")
            //: %1 names a level or a board. Relaxed is the pace without a clock.
            return Names.withRank(qsTr("%1 · Relaxed").arg(stage));
        if (App.unranked === "late") {
            //: %1 is the date of a Daily that is played on a later day.
            return qsTr("%1 · no record: played late").arg(stage);
        }
        return Names.withRank(stage);
    }
}
