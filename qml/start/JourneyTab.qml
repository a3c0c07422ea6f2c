import QtQuick
import QtQuick.Layouts
import Lianliankan

// The Journey's tab of the start card offers the levels on their route, the pace, and the gallery.
StartTab {
    id: tab

    property string level: Route.next
    // A low card puts the map first, and leaves the stars for the end.
    readonly property bool isLow: mostHeight < Theme.scaled(470)
    readonly property bool isWide: width >= Theme.scaled(700)
    readonly property int cardHeight: Theme.scaled(isNarrow ? 66 : mostHeight < Theme.scaled(400) ? 62 : mostHeight < Theme.scaled(540) ? 84 : 104)
    // The map's height does not follow the description's, so that nothing moves when another level is chosen.
    readonly property int restHeight: cardHeight + Theme.scaled((isLow ? 0 : 42) + (isInProgress ? 22 : 0) + (isLow || isWide ? 100 : 190))

    function choose(wanted: string): void {
        if (wanted === level)
            return confirmed();
        level = wanted;
        hasNewOptions = true;
        description.speak();
    }

    key: "journey"
    isLarge: true
    problem: description.whyClosed
    sideAction: Actions.gallery
    onPlayChosen: TileStarter.playJourney(level)
    onContinueChosen: App.resume(key)

    RouteLevels {
        id: routeLevels
    }

    Item {
        implicitHeight: Theme.scaled(32)
        visible: !tab.isLow

        Layout.fillWidth: true

        Paragraph {
            anchors.verticalCenter: parent.verticalCenter
            visible: x + implicitWidth + Theme.scaled(16) < tally.x
            text: qsTr("Each picture that you earn opens a trail of new levels.")
            font.pixelSize: Theme.scaled(15)
        }
        RouteTally {
            id: tally

            x: tab.isWide ? parent.width - width : 0
            anchors.verticalCenter: parent.verticalCenter
        }
    }
    RouteMap {
        id: map

        implicitHeight: Math.max(Theme.scaled(140), Math.min(Theme.scaled(340), tab.width, tab.mostHeight - tab.restHeight))
        levels: routeLevels
        level: tab.level
        takesWheel: tab.implicitHeight <= tab.mostHeight
        onChosen: level => tab.choose(level)
        onTrailEntered: {
            if (routeLevels.isPicture(tab.level) && cards.shown.length > 1)
                tab.choose(cards.shown[1]);
            cards.focusCard();
        }

        Layout.fillWidth: true
    }
    RouteCards {
        id: cards

        implicitHeight: tab.cardHeight
        levels: routeLevels
        level: tab.level
        onChosen: level => tab.choose(level)
        onRoadEntered: {
            if (!routeLevels.isPicture(tab.level))
                tab.choose(String(picture));
            map.focusStop();
        }

        Layout.fillWidth: true
    }
    Item {
        implicitHeight: Math.max(description.height, pace.y + pace.implicitHeight)

        Layout.fillWidth: true

        RouteDescription {
            id: description

            width: tab.isWide ? pace.x - Theme.scaled(16) : parent.width
            levels: routeLevels
            level: tab.level
        }
        PaceChoice {
            id: pace

            x: parent.width - width
            y: tab.isWide ? 0 : Math.max(description.height, Theme.scaled(tab.isNarrow ? 84 : 64)) + Theme.scaled(8)
            width: tab.isWide ? Theme.scaled(320) : parent.width
            timedNote: qsTr("One star for winning, two without Hint, Shuffle or Undo, and three if you are quick too.")
            relaxedNote: qsTr("No clock. You still earn the picture, and up to two stars.")
            onChanged: tab.hasNewOptions = true
        }
    }
    RouteTally {
        visible: tab.isLow
    }
}
