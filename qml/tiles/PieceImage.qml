import QtQuick
import Lianliankan

// A PieceImage draws a stone, or a tile with its obstacle and its marks. The properties are BoardModel's roles.
TileImage {
    required property int kind
    required property bool isToRescue
    property int shownMark: BoardModel.Plain
    property bool showsFog: false
    // A tile that has been taken has lost its key and its lifebuoy, which ObstacleEffects shows flying off.
    property bool isTaken: false

    function covers(marked: string): string {
        // These drawings would hide a mark on the body, so each comes with a mark of its own.
        const twinLabel = marked === "-twin" ? "+mark-twin" : "";
        // The rope would hide any mark's frame, and the mark already makes the tile stand out.
        const rope = isToRescue && !isTaken && marked === "" ? "+rope" : "";
        switch (kind) {
        case BoardModel.Ice:
            return marked === "-selected" ? "" : "+ice" + marked + rope;
        case BoardModel.Key:
            return isTaken ? "" : rope + twinLabel + "+key";
        case BoardModel.Lock:
            return "+chains" + rope + twinLabel + "+padlock";
        case BoardModel.Veil:
            return face > 0 ? "+veil-lifted" : "+veil" + (marked === "-hinted" ? "+mark-hinted" : rope);
        default:
            return rope;
        }
    }

    body: {
        if (kind === BoardModel.Stone)
            return "stone";
        if (showsFog)
            return "body+fog";
        const marked = shownMark === BoardModel.Selected ? "-selected" : shownMark === BoardModel.Hinted ? "-hinted" : shownMark === BoardModel.Twin ? "-twin" : "";
        return "body" + marked + covers(marked) + (isToRescue && !isTaken ? "+lifebuoy" : "");
    }
}
