pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This row has a card for the chosen picture, and one for each level of its trail.
Item {
    id: row

    required property RouteLevels levels
    required property string level
    readonly property int picture: levels.pictureOf(level)
    readonly property var shown: [String(picture), ...levels.trailOf(picture)]
    readonly property int gap: Theme.scaled(width < Theme.scaled(520) ? 4 : 10)

    signal chosen(string level)
    // The row emits `roadEntered` when the keyboard goes back to the map.
    signal roadEntered

    function focusCard(): void {
        cards.itemAt(shown.indexOf(level)).forceActiveFocus(Qt.TabFocusReason);
    }

    // A step past either end of the row leads on to the next or the last picture's cards.
    function step(by: int): void {
        const wanted = levels.all[levels.all.indexOf(level) + by];
        if (!wanted)
            return;
        chosen(wanted);
        focusCard();
    }

    objectName: "routeCards"

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onUpPressed: roadEntered()
    Accessible.role: Accessible.Grouping
    Accessible.name: Names.scene(picture)

    Repeater {
        id: cards

        model: row.shown.length

        RouteCard {
            required property int index

            x: Math.round(index * (row.width + row.gap) / row.shown.length)
            width: Math.floor((row.width + row.gap) / row.shown.length) - row.gap
            height: row.height
            levels: row.levels
            level: row.shown[index] ?? "1"
            ticked: level === row.level
            onClicked: row.chosen(level)
        }
    }
}
