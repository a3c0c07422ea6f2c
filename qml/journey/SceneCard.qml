import QtQuick
import Lianliankan

// This button shows a Journey level's picture, which is darkened until the player has earned it.
Pressable {
    id: card

    required property int level
    readonly property int stars: Progress.stars[level - 1] ?? 0
    readonly property bool isEarned: stars > 0

    text: Names.scene(level)

    Accessible.description: {
        //: %1 is the number of a level.
        const facts = [qsTr("Level %1").arg(level)];
        if (isEarned)
            facts.push(qsTr("%n star(s)", "", stars));
        else
            //: The state of a level that cannot be played yet.
            facts.push(qsTr("locked"));
        return facts.join(", ");
    }

    background: Rectangle {
        radius: 6
        color: card.isEarned || card.hovered ? Theme.ivory : "#7F9A92"

        Rectangle {
            anchors.fill: parent
            anchors.margins: -4
            radius: 10
            visible: card.visualFocus
            color: "transparent"
            border.color: Theme.ivory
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
                anchors.centerIn: parent
                size: Math.min(Theme.scaled(30), Math.round(card.height / 2.2))
                name: "lock"
                color: Theme.ivory
            }
        }
    }
}
