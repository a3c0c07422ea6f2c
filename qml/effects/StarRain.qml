pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// These stars fall through the item once. Clicks pass through them.
Item {
    id: rain

    property real progress

    visible: progress < 1

    NumberAnimation on progress  {
        to: 1
        duration: 2000
    }

    Repeater {
        model: 18

        Sprite {
            required property int index
            // Multiples of irrational numbers scatter the stars evenly.
            readonly property real place: index * 0.618 % 1
            readonly property real fallen: 1.7 * rain.progress - 0.7 * (index * 0.414 % 1)

            x: Math.round(place * (rain.width - width) + 14 * Math.sin(9 * fallen + index))
            y: Math.round(fallen * (rain.height + width) - width)
            width: Math.round(rain.height / 26 * (1 + index % 3 / 2))
            visible: fallen > 0 && fallen < 1
            picture: "star"
        }
    }
}
