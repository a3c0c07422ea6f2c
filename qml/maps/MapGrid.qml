pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Maps to choose from, as previews.
Grid {
    id: grid

    property list<string> maps
    property string current
    // What the card "rectangle" shows.
    property string rectangle
    property bool showsCounts: true

    signal chosen(string map)

    function focusOn(index: int): void {
        cards.itemAt(index)?.forceActiveFocus(Qt.TabFocusReason);
    }

    function chooseAtRandom(): void {
        const others = Array.from(maps).filter(map => map !== current && map !== "rectangle");
        chosen(others[Math.floor(Math.random() * others.length)]);
    }

    width: parent?.width ?? 0
    columns: Math.max(1, Math.floor((width + spacing) / 118))
    spacing: 8

    Repeater {
        id: cards

        model: grid.maps.length

        Choice {
            id: card

            required property int index
            readonly property string map: grid.maps[index] ?? ""
            readonly property string layout: map === "rectangle" ? grid.rectangle : map

            width: Math.floor((grid.width + grid.spacing) / grid.columns) - grid.spacing
            pictureHeight: 76
            text: MapNames.of(map)
            note: grid.showsCounts ? qsTr("%n tile(s)", "", Maps.tileCount(layout)) : ""
            isChosen: map === grid.current
            // One stop for the whole grid. The arrows go on from there.
            activeFocusOnTab: activeFocus || index === Math.max(0, grid.maps.indexOf(grid.current))
            onClicked: grid.chosen(map)

            Keys.onLeftPressed: grid.focusOn(index - 1)
            Keys.onRightPressed: grid.focusOn(index + 1)
            Keys.onUpPressed: grid.focusOn(index - grid.columns)
            Keys.onDownPressed: grid.focusOn(Math.min(cards.count - 1, index + grid.columns))

            MapPreview {
                anchors.fill: parent
                layout: card.layout
            }
        }
    }
}
