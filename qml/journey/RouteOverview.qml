pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lianliankan

// This scroll bar has a mark for each picture, so that the whole route can be seen while the map shows a part of it.
T.ScrollBar {
    id: bar

    required property RouteLevels levels

    height: Theme.scaled(18)
    padding: 0
    topPadding: 2
    bottomPadding: 1

    //: The name of the bar that moves the map, for a screen reader.
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: height / 2
        color: bar.pressed ? "#55FFF9EA" : "#30FFF9EA"
    }

    Repeater {
        model: Progress.journeyLevels

        Sprite {
            required property int index
            readonly property string level: String(index + 1)

            x: Math.round((index + 0.5) * bar.width / Progress.journeyLevels - width / 2)
            y: Math.round((bar.height - height) / 2)
            width: Theme.scaled(13)
            picture: bar.levels.pictureOf(Route.next) === index + 1 ? "route-flag" : bar.levels.starsOf(level) > 0 ? "star" : "star-empty"
        }
    }
}
