import QtQuick
import Lianliankan

// A Tile draws one row of BoardModel, which with face 0 is a stone. It has no animation of its own, and reads
// BoardMotion only while it moves, fades or shakes.
TileImage {
    required property int index
    required property point cell
    required property point from
    required property int presence
    required property int mark
    required property bool isIced
    required property BoardModel boardModel
    required property BoardMotion motion
    required property size pitch
    readonly property bool isInPlay: presence === BoardModel.Here || presence === BoardModel.Arriving
    readonly property bool isLeaving: presence === BoardModel.Leaving
    readonly property bool isSelected: mark === BoardModel.Selected
    readonly property real travelled: from.x === cell.x && from.y === cell.y ? 1 : motion.slide
    readonly property real faded: isLeaving ? motion.fade : presence === BoardModel.Arriving ? 1 - motion.fade : 0
    property bool isShaken: false
    property bool isInFog: false
    readonly property bool isVeiled: isInFog && face > 0 && isInPlay && mark === BoardModel.Plain

    x: Math.round((from.x + (cell.x - from.x) * travelled + (isShaken ? motion.shake : 0)) * pitch.width)
    y: Math.round((from.y + (cell.y - from.y) * travelled - (isSelected ? 0.05 : 0)) * pitch.height)
    z: isLeaving ? -1 : isSelected ? 1 : 0
    width: pitch.width
    height: pitch.height
    visible: isInPlay || isLeaving && faded < 1
    opacity: 1 - faded
    scale: 1 + (isLeaving && motion.line.length > 0 ? 0.3 : -0.45) * faded
    body: {
        if (face === 0)
            return "stone";
        if (isVeiled)
            return "body+fog";
        if (isSelected || isLeaving && motion.line.length > 0)
            return "body-selected";
        // Ice would hide a mark on the body, so it has a drawing for each mark too.
        const marked = mark === BoardModel.Hinted ? "-hinted" : mark === BoardModel.Twin ? "-twin" : "";
        return "body" + marked + (isIced ? "+ice" + marked : "");
    }

    Accessible.ignored: !isInPlay
    Accessible.role: face > 0 ? Accessible.Button : Accessible.StaticText
    Accessible.name: Names.place(isVeiled ? Actions.fog.text : isIced ? qsTr("%1 in ice").arg(Names.face(face)) : Names.face(face), cell)
    Accessible.description: mark === BoardModel.Hinted || mark === BoardModel.Twin ? qsTr("Lit") : ""
    Accessible.focusable: true
    Accessible.checkable: face > 0
    Accessible.checked: isSelected
    Accessible.onPressAction: select()
    Accessible.onToggleAction: select()

    function select(): void {
        if (isInPlay)
            boardModel.select(cell.y, cell.x);
    }
}
