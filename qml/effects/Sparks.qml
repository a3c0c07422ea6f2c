pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These sparks fly out from the item's position as `progress` goes from 0 to 1.
Item {
    id: sparks

    property real progress: 1
    property real reach: 60
    property int size: 14
    property int count: 8
    property string picture: "spark"
    readonly property real flown: reach * (1 - Math.pow(1 - progress, 3))

    visible: progress > 0 && progress < 1
    opacity: Math.min(1, 2.5 * (1 - progress))

    // The sparks exist only while they fly, because a board has many dozens of them.
    Repeater {
        model: sparks.visible ? sparks.count : 0

        Sprite {
            required property int index
            // Every other spark falls short, so that the sparks fill the circle.
            readonly property real share: index % 2 ? 0.62 : 1
            readonly property real across: share * Math.cos(2 * Math.PI * (index + 0.3) / sparks.count)
            readonly property real down: share * Math.sin(2 * Math.PI * (index + 0.3) / sparks.count)

            x: Math.round(sparks.flown * across - width / 2)
            y: Math.round(sparks.flown * down + 0.25 * sparks.reach * sparks.progress * sparks.progress - width / 2)
            width: Math.round(sparks.size * share)
            picture: sparks.picture
        }
    }
}
