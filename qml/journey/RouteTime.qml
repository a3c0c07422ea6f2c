import QtQuick
import Lianliankan

// This small entry of the hall of fame has the stars and the best time of a level on a trail.
Rectangle {
    id: entry

    required property string level
    required property string name
    required property int stars
    required property bool hasReplay
    readonly property int seconds: Route.bestSeconds(level)

    signal replayAsked

    objectName: "time:" + level
    height: Math.max(Theme.target, Theme.scaled(38))
    radius: 6
    color: Theme.chrome
    border.color: Theme.line

    Accessible.role: Accessible.ListItem
    Accessible.name: [name, qsTr("%n star(s)", "", stars), time.text].join(", ")

    Column {
        x: Theme.scaled(7)
        anchors.verticalCenter: parent.verticalCenter

        Label {
            text: entry.level
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
        Stars {
            count: entry.stars
            size: Theme.scaled(12)

            Accessible.ignored: true
        }
    }
    Label {
        id: time

        anchors.right: replay.left
        anchors.verticalCenter: parent.verticalCenter
        text: entry.seconds < 0 ? "–" : Names.time(entry.seconds)
        font.pixelSize: Theme.scaled(13)
        font.bold: entry.seconds >= 0
    }
    ReplayButton {
        id: replay

        objectName: "replay:" + entry.level
        anchors.right: parent.right
        width: Theme.scaled(entry.hasReplay ? 27 : 8)
        height: entry.height
        visible: entry.hasReplay
        //: A button that plays a best time again. %1 names the level, such as "Level 3-2".
        text: qsTr("Replay %1").arg(entry.name)
        onClicked: entry.replayAsked()
    }
}
