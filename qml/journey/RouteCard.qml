import QtQuick
import Lianliankan

// This card shows a level's picture, or its map in miniature, above its number and its stars.
Pressable {
    id: card

    required property RouteLevels levels
    required property string level
    readonly property bool isPicture: levels.isPicture(level)
    readonly property bool isOpen: levels.isOpen(level)
    readonly property int stars: levels.starsOf(level)
    // A narrow card has its stars below its number, and not beside it.
    readonly property bool isNarrow: width < Theme.scaled(88)
    readonly property int inset: Theme.scaled(isNarrow ? 3 : 5)

    objectName: "card:" + level
    text: levels.nameOf(level)
    toggles: true
    // The row is one tab stop. The arrow keys move on from there.
    activeFocusOnTab: ticked || activeFocus

    Accessible.role: Accessible.RadioButton
    Accessible.description: levels.stateOf(level)

    background: Rectangle {
        radius: Theme.radius
        color: card.ticked ? Theme.lit : card.hovered ? Theme.hover : "transparent"
        border.color: card.ticked ? Theme.accent : Theme.line
        border.width: card.ticked ? 2 : 1

        FocusRing {
            visible: card.visualFocus
        }
    }

    Rectangle {
        id: miniature

        anchors.fill: parent
        anchors.margins: card.inset
        anchors.bottomMargin: card.height - number.y
        radius: card.isPicture ? 0 : 4
        color: card.isPicture ? Theme.ivory : Theme.table

        Cover {
            anchors.fill: parent
            art: card.isPicture ? "scenes/" + card.level + ".svg" : ""
            opacity: card.stars > 0 ? 1 : 0.5
        }
        Image {
            anchors.fill: parent
            anchors.margins: Math.round(miniature.height / 20)
            opacity: card.isOpen ? 1 : 0.55
            sourceSize: Qt.size(width, height)
            source: !card.isPicture && width > 0 && height > 0 ? "image://art/map/" + Route.outline(card.level) : ""
        }
        Sprite {
            x: 1
            y: 2
            width: card.level === Route.next ? Math.min(Theme.scaled(24), Math.round(miniature.width / 3)) : 0
            picture: "route-flag"
        }
    }
    Label {
        id: number

        x: card.isNarrow ? Math.round((card.width - width) / 2) : card.inset + Theme.scaled(2)
        y: card.height - height - Theme.scaled(card.isNarrow ? 16 : 2)
        height: Theme.scaled(card.isNarrow ? 17 : 21)
        text: card.level
        color: card.isOpen ? Theme.text : Theme.muted
        font.pixelSize: card.isNarrow ? Theme.smallSize : Theme.scaled(13)
        font.bold: true
    }
    Item {
        x: card.isNarrow ? Math.round((card.width - width) / 2) : card.width - width - card.inset
        y: card.height - height - Theme.scaled(card.isNarrow ? 3 : 6)
        width: card.isOpen ? 3 * height : height
        height: Theme.scaled(card.isNarrow ? 13 : 14)

        Stars {
            visible: card.isOpen
            count: card.stars
            size: parent.height

            Accessible.ignored: true
        }
        Icon {
            visible: !card.isOpen
            name: "lock"
            size: parent.height
            color: Theme.muted
        }
    }
}
