pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Bursts throws sparks at several places at once, such as the splinters of thawed ice or the blasts of a bomb.
Item {
    id: bursts

    required property int tileWidth
    required property string picture
    property bool hasBlast: false
    property var places: []
    property real progress: 1

    function start(middles: var): void {
        places = middles;
        running.restart();
    }

    visible: running.running

    NumberAnimation {
        id: running

        target: bursts
        property: "progress"
        from: 0
        to: 1
        duration: 480 * Theme.motion
    }

    Repeater {
        model: bursts.places.length

        Sparks {
            required property int index

            x: bursts.places[index]?.x ?? 0
            y: bursts.places[index]?.y ?? 0
            progress: bursts.progress
            reach: (bursts.hasBlast ? 1.6 : 0.8) * bursts.tileWidth
            size: 0.4 * bursts.tileWidth
            picture: bursts.picture

            Sprite {
                x: -width / 2
                y: -width / 2
                width: bursts.hasBlast ? Math.round(1.5 * bursts.tileWidth) : 0
                scale: Math.min(1, 0.4 + 3 * bursts.progress)
                opacity: Math.max(0, Math.min(1, 2.2 - 3 * bursts.progress))
                picture: "blast"
            }
        }
    }
}
