import QtQuick
import Lianliankan

// A Tile draws one row of BoardModel, which with face 0 is a stone. It has no animation of its own, and reads
// BoardMotion only while it moves, fades or shakes.
PieceImage {
    required property int index
    required property point cell
    required property point from
    required property int presence
    required property int mark
    required property bool isInFog
    required property BoardModel boardModel
    required property BoardMotion motion
    required property size pitch
    readonly property bool isInPlay: presence === BoardModel.Here || presence === BoardModel.Arriving
    readonly property bool isLeaving: presence === BoardModel.Leaving
    readonly property bool isSelected: mark === BoardModel.Selected
    readonly property real travelled: from.x === cell.x && from.y === cell.y ? 1 : motion.slide
    readonly property real faded: isLeaving ? motion.fade : presence === BoardModel.Arriving ? 1 - motion.fade : 0
    property bool isShaken: false

    x: Math.round((from.x + (cell.x - from.x) * travelled + (isShaken ? motion.shake : 0)) * pitch.width)
    y: Math.round((from.y + (cell.y - from.y) * travelled - (isSelected ? 0.05 : 0)) * pitch.height)
    z: isLeaving ? -1 : isSelected ? 1 : 0
    width: pitch.width
    height: pitch.height
    visible: isInPlay || isLeaving && faded < 1
    opacity: 1 - faded
    scale: 1 + (isLeaving && motion.line.length > 0 ? 0.3 : -0.45) * faded
    shownMark: isLeaving && motion.line.length > 0 ? BoardModel.Selected : mark
    showsFog: isInFog
    isTaken: isLeaving

    Accessible.ignored: !isInPlay
    Accessible.role: Accessible.checkable ? Accessible.Button : Accessible.StaticText
    Accessible.name: Names.place(isInFog ? Actions.fog.text : Names.piece(face, kind, isToRescue), cell)
    //: This is spoken for a tile that is highlighted.
    Accessible.description: mark === BoardModel.Hinted || mark === BoardModel.Twin ? qsTr("Lit") : ""
    Accessible.focusable: true
    Accessible.checkable: face > 0 || kind === BoardModel.Veil
    Accessible.checked: isSelected
    Accessible.onPressAction: select()
    Accessible.onToggleAction: select()

    function select(): void {
        if (isInPlay)
            boardModel.select(cell.y, cell.x);
    }
}
