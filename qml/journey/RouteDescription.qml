import QtQuick
import Lianliankan

// This part of the Journey's card describes the chosen level.
Column {
    id: description

    required property RouteLevels levels
    required property string level
    readonly property string shift: Route.shift(level)
    readonly property int bestSeconds: Route.bestSeconds(level)
    readonly property string goal: {
        const kind = Route.goal(level, Settings.relaxed);
        if (kind === "rescue")
            return qsTr("Rescue the tiles with a lifebuoy within %n match(es).", "", Route.goalCount(level));
        if (kind === "chain")
            //: %n is a number of quick matches, each soon after the last.
            return qsTr("Clear the board, and make %n in a row on the way.", "", Route.goalCount(level));
        return levels.isPicture(level) && levels.starsOf(level) === 0 ? qsTr("Clear the board to earn this picture.") : qsTr("Clear the board.");
    }
    readonly property string whyClosed: levels.whyClosed(level)

    // `speak` tells a screen reader what the card now shows, since the focus stays on the level's button.
    function speak(): void {
        Notices.spoken(whyClosed || goal);
    }

    spacing: Theme.scaled(3)

    Paragraph {
        width: parent.width
        text: description.levels.nameOf(description.level) + " · " + Names.scene(description.levels.pictureOf(description.level))
        font.pixelSize: Theme.scaled(width < Theme.scaled(420) ? 14 : 16)
        font.bold: true
    }
    Paragraph {
        width: parent.width
        text: description.whyClosed || description.goal
        color: description.whyClosed ? Theme.danger : Theme.text
    }
    Flow {
        width: parent.width
        visible: description.whyClosed === ""

        StartFact {
            rightPadding: Theme.scaled(12)
            visible: !Settings.relaxed
            glyph: "clock"
            //: A level's time limit. %1 is a time, such as 2:30.
            text: qsTr("Time %1").arg(Names.time(Route.seconds(description.level)))
        }
        StartFact {
            rightPadding: Theme.scaled(12)
            visible: !Settings.relaxed
            glyph: "star"
            //: %1 is a time, such as 1:30.
            text: qsTr("Third star within %1").arg(Names.time(Route.starSeconds(description.level)))
        }
        StartFact {
            rightPadding: Theme.scaled(12)
            glyph: "shift-" + description.shift
            text: Names.shift(description.shift)
        }
        StartFact {
            visible: description.bestSeconds >= 0
            glyph: "trophy"
            //: %1 is a time, such as 1:30.
            text: qsTr("Best time %1").arg(Names.time(description.bestSeconds))
        }
    }
}
