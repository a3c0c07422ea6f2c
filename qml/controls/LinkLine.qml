pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A LinkLine joins `points`, and has a pale outline so that it shows on any background.
Item {
    id: line

    property var points: []
    property color color: Theme.red
    property int thickness: 6
    readonly property int segments: Math.max(0, points.length - 1)

    Repeater {
        model: 2 * line.segments

        Stroke {
            required property int index
            readonly property bool isOutline: index < line.segments
            readonly property int segment: isOutline ? index : index - line.segments

            from: line.points[segment] ?? Qt.point(0, 0)
            to: line.points[segment + 1] ?? from
            thickness: line.thickness + (isOutline ? 4 : 0)
            color: isOutline ? Theme.ivory : line.color
        }
    }
}
