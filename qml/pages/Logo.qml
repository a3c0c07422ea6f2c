pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// The logo is 连连看 on three tiles, with a line that is drawn once between the two that are equal.
Item {
    id: logo

    required property int tileWidth
    readonly property int tileHeight: Math.round(1.2 * tileWidth)
    readonly property int headroom: Math.round(0.26 * tileWidth)
    // `drawn` counts how many of the line's three segments have been drawn.
    property real drawn

    width: 3 * tileWidth
    height: headroom + tileHeight

    Accessible.role: Accessible.Graphic
    //: The name of the game.
    Accessible.name: qsTr("Lianliankan")

    NumberAnimation on drawn  {
        to: 3
        duration: 700 * Theme.motion
        easing.type: Easing.InOutQuad
    }

    LinkLine {
        function share(segment: int): real {
            return Math.max(0, Math.min(1, logo.drawn - segment));
        }

        readonly property int foot: logo.headroom + 8
        readonly property point first: Qt.point(Math.round(logo.tileWidth / 2), foot + (4 - foot) * share(0))
        readonly property point second: Qt.point(first.x + logo.tileWidth * share(1), first.y)

        points: [Qt.point(first.x, foot), first, second, Qt.point(second.x, second.y + (foot - 4) * share(2))]
    }

    Repeater {
        model: [1, 1, 2]

        Image {
            id: tile

            required property int index
            required property int modelData

            x: index * logo.tileWidth
            y: logo.headroom
            width: logo.tileWidth
            height: logo.tileHeight
            sourceSize: Qt.size(width, height)
            source: "image://art/plain/tiles/body.svg"

            Image {
                x: Math.round(0.1 * tile.width)
                y: Math.round(0.115 * tile.height)
                width: tile.width - 2 * x
                height: width
                sourceSize: Qt.size(width, height)
                source: "image://art/plain/pictures/logo-" + tile.modelData + ".svg"
            }
        }
    }
}
