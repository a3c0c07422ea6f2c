import QtQuick
import Lianliankan

// This button shows a Journey level's picture, which is darkened until the player has earned it.
Pressable {
    id: card

    required property int level
    readonly property int stars: Progress.stars[level - 1] ?? 0
    readonly property bool isEarned: stars > 0
    property bool isLocked: !isEarned
    property bool isLit: false
    readonly property bool isSmall: width < Theme.scaled(80)

    text: Names.scene(level)

    Accessible.description: qsTr("Level %1").arg(level) + ", " + (isLocked ? qsTr("locked") : qsTr("%n star(s)", "", stars))

    background: Rectangle {
        radius: 6
        color: card.isLit ? "#FFC532" : card.isEarned || card.hovered ? Theme.ivory : "#7F9A92"

        Rectangle {
            anchors.fill: parent
            anchors.margins: -4
            radius: 10
            visible: card.visualFocus || card.isLit
            color: "transparent"
            border.color: card.visualFocus ? Theme.ivory : "#FFC532"
            border.width: 2
        }
    }

    Cover {
        anchors.fill: parent
        anchors.margins: 3
        art: "scenes/" + card.level + ".svg"

        Rectangle {
            anchors.fill: parent
            visible: !card.isEarned
            color: "#B00E2724"

            Icon {
                // On a small card the icon moves to the lower corner, clear of the number that RouteMap adds.
                x: card.isSmall ? parent.width - size - 2 : (parent.width - size) / 2
                y: card.isSmall ? parent.height - size - 2 : (parent.height - size) / 2
                size: Math.min(Theme.scaled(30), Math.round(card.height / 2.2))
                name: card.isLocked ? "lock" : "play"
                color: Theme.ivory
            }
        }
    }
}
