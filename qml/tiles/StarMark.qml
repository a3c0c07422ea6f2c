import QtQuick
import Lianliankan

// This part lies on the time bar of a Journey level, and puts a star at the time that must be left for the third star.
// The star is empty once it is out of reach.
Item {
    id: mark

    required property Seat seat
    required property PageLayout layout
    readonly property int secondsToKeep: seat.clock.limit - seat.game.starSeconds
    readonly property bool isInReach: seat.game.stars === 3 || App.costOfHelp === "stars" && seat.clock.seconds > secondsToKeep
    //: A level earns its third star if it is won with %1 seconds or more on the clock.
    readonly property string words: isInReach ? qsTr("3 stars with %1 s left").arg(secondsToKeep) : ""

    objectName: "starMark"

    Accessible.role: Accessible.StaticText
    Accessible.name: words
    Accessible.ignored: !isInReach

    Sprite {
        x: Math.round(mark.width * mark.secondsToKeep / Math.max(1, mark.seat.clock.limit) - width / 2)
        y: Math.round((mark.height - height) / 2) - 1
        width: Math.round((mark.layout.isWide && !mark.layout.isLow ? 20 : 14) * mark.layout.unit)
        picture: mark.isInReach ? "star" : "star-empty"
    }
    FittedLabel {
        y: mark.height + Math.round(6 * mark.layout.unit)
        width: mark.width
        height: Math.round(16 * mark.layout.unit)
        visible: mark.layout.isWide && !mark.layout.isLow
        text: mark.words
        horizontalAlignment: Text.AlignHCenter
        color: Theme.mist
        size: Math.round(12 * mark.layout.unit)
    }
}
