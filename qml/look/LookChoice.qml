import QtQuick
import Lianliankan

// This card offers a look that Journey's stars unlock. A locked card shows its look too, with the stars that it needs.
Choice {
    id: choice

    required property string look
    required property int stars
    readonly property bool isLocked: Route.totalStars < stars

    signal chosen

    objectName: "look-" + look
    text: Names.look(look)
    //: %n is the number of stars that unlock a tile back or a table cloth, and %1 the number that the player has.
    whyOff: qsTr("This needs %n star(s) from Journey. You have %1.", "", stars).arg(Route.totalStars)
    // A locked card stays enabled, so that the keyboard can reach it and ask what it needs.
    onClicked: isLocked ? explainWhyOff() : chosen()

    Accessible.description: isLocked ? whyOff : ""

    Rectangle {
        objectName: "starsNeeded"
        z: 1
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: -2
        width: price.width + Theme.scaled(10)
        height: Theme.scaled(20)
        visible: choice.isLocked
        radius: height / 2
        color: Theme.glass
        border.color: Theme.glassEdge

        Row {
            id: price

            anchors.centerIn: parent
            spacing: Theme.scaled(2)

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                size: Theme.scaled(13)
                name: "lock"
                color: Theme.ivory
            }
            Label {
                text: Names.number(choice.stars)
                color: Theme.ivory
                font.pixelSize: Theme.smallSize
                font.bold: true

                Accessible.ignored: true
            }
            Sprite {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.scaled(13)
                picture: "star"
            }
        }
    }
}
