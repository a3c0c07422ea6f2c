import QtQuick
import Lianliankan

// This part of a wide page shows the race against a ghost. Each bar has its words beside it, in its own colour.
Column {
    id: race

    required property Seat seat
    required property PageLayout layout
    readonly property GhostWords words: GhostWords {
        clock: race.seat.clock
    }
    readonly property int textSize: Math.round(12 * layout.unit)
    readonly property int lineHeight: Math.round(16 * layout.unit)

    objectName: "ghost"
    spacing: Math.round(2 * layout.unit)

    Accessible.role: Accessible.StaticText
    Accessible.name: words.owner + ", " + words.lead

    Item {
        width: race.width
        height: race.lineHeight

        // The lead matters more than the name of the bar, which its colour gives too.
        Label {
            height: parent.height
            visible: implicitWidth + lead.width + race.spacing <= parent.width
            //: This names the player's own bar in a race.
            text: qsTr("You")
            color: Theme.gold
            font.pixelSize: race.textSize
        }
        FittedLabel {
            id: lead

            anchors.right: parent.right
            width: Math.min(fullWidth, parent.width)
            height: parent.height
            text: race.words.lead
            color: race.words.leadColour
            size: race.textSize
            font.bold: true
        }
    }
    GhostBars {
        width: race.width
        seat: race.seat
        layout: race.layout
    }
    FittedLabel {
        width: race.width
        height: race.lineHeight
        text: race.words.owner
        color: Theme.frost
        size: race.textSize
    }
}
