import QtQuick
import Lianliankan

// This line counts the Journey's stars, and says how many more unlock the next look.
Row {
    id: tally

    // Each of these is the total that unlocks the next look of its kind, or Infinity if none is left.
    readonly property real nextBack: Math.min(...Array.from(Route.tileBackStars).filter(stars => stars > Route.totalStars))
    readonly property real nextCloth: Math.min(...Array.from(Route.clothStars).filter(stars => stars > Route.totalStars))

    spacing: Theme.scaled(7)

    Sprite {
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.scaled(28)
        picture: "star"
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter

        Paragraph {
            objectName: "record"
            text: {
                if (Route.totalStars > 0)
                    //: The player has earned %1 of the Journey's %2 stars.
                    return qsTr("Stars: %1 of %2").arg(Route.totalStars).arg(Route.mostStars);
                //: The player has no best result so far.
                return qsTr("No record yet");
            }
            lineHeight: 1
            color: Theme.accent
            font.bold: true
        }
        Paragraph {
            visible: text !== ""
            text: {
                if (tally.nextBack < tally.nextCloth)
                    return qsTr("%n more star(s) for a new tile back", "", tally.nextBack - Route.totalStars);
                return isFinite(tally.nextCloth) ? qsTr("%n more star(s) for a new table cloth", "", tally.nextCloth - Route.totalStars) : "";
            }
            lineHeight: 1
            color: Theme.muted
            font.pixelSize: Theme.smallSize
        }
    }
}
