pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This small board plays a shift several times over. With reduced motion it shows only where the tiles end up.
Item {
    id: example

    required property string shift
    // For each tile in reading order, `places` holds the index to which it slides, or -1 if it is matched.
    readonly property var places: Catalogue.shiftExample(shift)
    readonly property size pitch: Qt.size(18, 22)
    // `time` is the animation's time in seconds. From it, `gone` and `slid` each run from 0 to 1.
    property real time: 2
    readonly property real gone: Math.max(0, Math.min(1, (time - 0.4) / 0.25))
    readonly property real slid: Math.max(0, Math.min(1, (time - 0.7) / 0.45))

    objectName: "shiftExample"
    width: 6 * pitch.width
    height: 4 * pitch.height

    NumberAnimation {
        target: example
        property: "time"
        running: example.visible && Theme.motion > 0 && example.shift !== "none"
        from: 0
        to: 1.9
        duration: 1900
        loops: 8
    }

    Repeater {
        model: example.places.length

        TileImage {
            required property int index
            readonly property bool isMatched: (example.places[index] ?? -1) < 0
            readonly property int place: isMatched ? index : example.places[index]

            x: Math.round((index % 6 + (place % 6 - index % 6) * example.slid) * width)
            y: Math.round((Math.floor(index / 6) + (Math.floor(place / 6) - Math.floor(index / 6)) * example.slid) * height)
            width: example.pitch.width
            height: example.pitch.height
            opacity: isMatched ? 1 - example.gone : 1
            body: isMatched ? "body-selected" : "body"
            face: isMatched ? 1 : 2 + index % 11
        }
    }
}
