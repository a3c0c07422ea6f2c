import QtQuick
import Lianliankan

// A stop of the road shows a picture under a small roof. The picture is pale until the player has earned it.
Pressable {
    id: stop

    required property RouteLevels levels
    required property int picture
    required property real unit
    required property bool isNear
    // A stop is lit while it, or a level of its trail, is chosen.
    property bool isLit: false
    readonly property string level: String(picture)
    readonly property int stars: levels.starsOf(level)
    readonly property var trail: levels.trailOf(picture)
    //: A picture opens a trail of levels, on which %1 of %2 stars have been earned.
    readonly property string trailWords: qsTr("Stars on its trail: %1 of %2").arg(trail.reduce((sum, level) => sum + levels.starsOf(level), 0)).arg(3 * trail.length)

    objectName: "stop:" + level
    width: Math.round(1.55 * height)
    height: Math.max(Settings.fullScreen ? 44 : 0, Math.round(50 * unit))
    text: Names.scene(picture)
    toggles: true
    activeFocusOnTab: isLit || activeFocus

    Accessible.role: Accessible.RadioButton
    Accessible.description: [levels.nameOf(level), levels.stateOf(level), trailWords].join(", ")

    background: Rectangle {
        radius: 3
        color: stop.isLit ? "#FFC532" : stop.hovered ? Theme.ivory : "#E8D8B0"
        border.color: "#5A3820"

        Rectangle {
            anchors.fill: parent
            anchors.margins: -3
            z: -1
            radius: 6
            visible: stop.isLit
            color: Theme.red
        }
        FocusRing {
            anchors.margins: -7
            visible: stop.visualFocus
        }
    }

    Cover {
        anchors.fill: parent
        anchors.margins: Math.round(3.5 * stop.unit)
        art: stop.isNear ? "scenes/" + stop.picture + ".svg" : ""
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: Math.round(3.5 * stop.unit)
        visible: stop.stars === 0
        color: stop.levels.isOpen(stop.level) ? "#60FFF9EA" : "#A8F1E8D0"

        Icon {
            anchors.centerIn: parent
            anchors.horizontalCenterOffset: Math.round(4 * stop.unit)
            size: Math.round(22 * stop.unit)
            name: stop.levels.isOpen(stop.level) ? "play" : "lock"
            color: Theme.ink
        }
    }
    Image {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 2 - height
        width: Math.round(1.28 * stop.width)
        height: Math.round(0.22 * width)
        sourceSize: Qt.size(width, height)
        source: width > 0 ? "image://art/plain/pictures/route-roof.svg" : ""
    }
    Rectangle {
        x: -Math.round(0.4 * width)
        y: Math.round(4 * stop.unit)
        width: Math.max(height, number.implicitWidth + 4)
        height: number.implicitHeight + 2
        radius: 3
        color: "#B5301E"
        border.color: Theme.ivory

        Label {
            id: number

            anchors.centerIn: parent
            text: stop.level
            color: Theme.ivory
            font.pixelSize: Math.max(Theme.scaled(11), Math.round(13 * stop.unit))
            font.bold: true
        }
    }
    Stars {
        anchors.horizontalCenter: parent.horizontalCenter
        y: stop.height - Math.round(0.35 * size)
        visible: stop.stars > 0
        count: stop.stars
        size: Math.round(19 * stop.unit)

        Accessible.ignored: true
    }
    Sprite {
        x: stop.width - Math.round(0.3 * width)
        y: Math.round(0.55 * stop.height) - height
        width: stop.level === Route.next ? Math.round(34 * stop.unit) : 0
        picture: "route-flag"
    }
}
