import QtQuick
import Lianliankan

// This picker offers the shapes on which Classic can be played.
ShapePicker {
    shapes: ["rectangle", ...Maps.forClassic()]
    current: Settings.newMapEachLevel ? "tour" : Settings.map || "rectangle"
    rectangle: Catalogue.boardOf("classic", "")
    isForClassic: true
}
