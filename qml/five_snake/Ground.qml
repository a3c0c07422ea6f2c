pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Ground draws the wooden Gomoku board, which fades into a lawn for the snake. Its lines cross in the middle of cells.
Item {
    id: ground

    // `pitch` is the width of a cell in pixels, and `size` is the number of cells along a side.
    required property int pitch
    required property int size
    property bool isLawn: false
    readonly property int half: Math.floor(pitch / 2)
    readonly property int rim: Math.round(pitch / 4)

    width: size * pitch
    height: width

    Sheet {
        anchors.fill: parent
        anchors.margins: -ground.rim
        radius: 8
        color: "#8A5A2B"
        border.color: "#5E3A18"
    }

    Image {
        anchors.fill: parent
        sourceSize: Qt.size(width, height)
        source: width > 0 ? "image://art/plain/pictures/wood.svg" : ""
    }

    Repeater {
        model: 2 * ground.size

        Rectangle {
            required property int index
            readonly property bool isRow: index < ground.size
            readonly property int offset: index % ground.size * ground.pitch
            readonly property int length: ground.width - ground.pitch + 1

            x: ground.half + (isRow ? 0 : offset)
            y: ground.half + (isRow ? offset : 0)
            width: isRow ? length : 1
            height: isRow ? 1 : length
            color: "#6B4722"
        }
    }

    // A board of the full size has the five traditional dots.
    Repeater {
        model: ground.size === FiveSnake.size ? [Qt.point(3, 3), Qt.point(11, 3), Qt.point(7, 7), Qt.point(3, 11), Qt.point(11, 11)] : []

        Rectangle {
            required property point modelData

            x: modelData.x * ground.pitch + ground.half - 3
            y: modelData.y * ground.pitch + ground.half - 3
            width: 7
            height: 7
            radius: 3.5
            color: "#5E3A18"
        }
    }

    Image {
        anchors.fill: parent
        sourceSize: Qt.size(ground.pitch * FiveSnake.size, ground.pitch * FiveSnake.size)
        fillMode: Image.Tile
        horizontalAlignment: Image.AlignLeft
        verticalAlignment: Image.AlignTop
        source: width > 0 ? "image://art/plain/pictures/lawn.svg" : ""
        opacity: ground.isLawn ? 1 : 0

        Behavior on opacity  {
            NumberAnimation {
                duration: 600 * Theme.motion
            }
        }
    }
}
