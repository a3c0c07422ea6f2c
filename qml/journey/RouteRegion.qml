pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A RouteRegion holds what lies on the painting for one picture: its stop, a bead for each level of its trail, and the
// footsteps that lead on from it.
Item {
    id: region

    required property int index
    required property RouteLevels levels
    required property RouteGeometry places
    required property string chosenLevel
    // Only the regions near the view have their beads and footsteps, so that the card opens quickly.
    required property bool isNear
    readonly property int picture: index + 1
    readonly property var trail: levels.trailOf(picture)
    readonly property alias stop: stop

    signal chosen(string level)

    Repeater {
        model: region.isNear && stop.stars > 0 && region.picture < Progress.journeyLevels ? 15 : 0

        Rectangle {
            required property int index
            readonly property point middle: region.places.onRoad(region.picture + (index + 3) / 20)

            x: middle.x - width / 2
            y: middle.y - height / 2
            width: 4 * region.places.unit
            height: width
            radius: width / 2
            color: "#C8402C"
        }
    }

    RouteStop {
        id: stop

        readonly property point middle: region.places.onRoad(region.picture)

        x: Math.round(middle.x - width / 2)
        y: Math.round(middle.y - height / 2)
        levels: region.levels
        picture: region.picture
        unit: region.places.unit
        isNear: region.isNear
        isLit: region.levels.pictureOf(region.chosenLevel) === picture
        ticked: region.chosenLevel === level
        onClicked: region.chosen(level)
    }

    Repeater {
        model: region.isNear ? region.trail.length : 0

        // A bead is a short cut for the pointer. The keyboard and the screen reader have the level's card.
        MouseArea {
            id: bead

            required property int index
            readonly property string level: region.trail[index] ?? ""
            readonly property point middle: region.places.onTrail(region.picture, index / Math.max(1, region.trail.length - 1))

            objectName: "bead:" + level
            x: Math.round(middle.x - width / 2)
            y: Math.round(middle.y - 0.62 * height)
            width: Math.round(38 * region.places.unit)
            height: width
            cursorShape: Qt.PointingHandCursor
            onClicked: region.chosen(level)

            Rectangle {
                x: (bead.width - width) / 2
                y: 0.62 * bead.height - height / 2
                width: 0.76 * bead.width
                height: width
                radius: width / 2
                visible: bead.level === region.chosenLevel
                color: "#B0FFE9A0"
                border.color: Theme.red
                border.width: 2
            }
            Sprite {
                width: bead.width
                picture: region.levels.isOpen(bead.level) ? "bead-" + region.levels.starsOf(bead.level) : "bead-closed"
            }
            Sprite {
                x: Math.round(0.5 * bead.width - 0.22 * width)
                y: Math.round(0.6 * bead.height - height)
                width: bead.level === Route.next ? Math.round(0.75 * bead.width) : 0
                picture: "route-flag"
            }
        }
    }
}
