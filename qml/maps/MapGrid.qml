pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This grid offers maps as previews. A player may have thousands, so only the cards near the view are made.
Grid {
    id: grid

    property list<string> maps
    property string current
    // `rectangle` is the size that the card for a plain rectangle shows, such as "10x8".
    property string rectangle
    property bool showsCounts: true
    readonly property int cardWidth: Math.floor((width + spacing) / columns) - spacing
    readonly property int cardHeight: Theme.scaled(showsCounts ? 130 : 112)
    // This many cards are made beyond each edge of the view, which is enough for all the built-in maps.
    readonly property int spareCards: 72
    readonly property Flickable view: flickableAround(parent)
    readonly property int firstInView: columns * Math.floor(((view?.contentY ?? 0) - y) / (cardHeight + spacing))
    readonly property int countInView: columns * Math.ceil((view?.height ?? 0) / (cardHeight + spacing))
    readonly property int currentIndex: Math.max(0, maps.indexOf(current))
    // The card that `focusOn` last reached is kept however far the view is scrolled, so that it keeps the focus.
    property int focusIndex: -1

    signal chosen(string map)

    function flickableAround(item: Item): Flickable {
        while (item && !(item instanceof Flickable))
            item = item.parent;
        return item as Flickable;
    }

    function focusOn(index: int): void {
        if (index < 0 || index >= slots.count)
            return;
        focusIndex = index;
        // A Repeater puts the item that it creates before itself, so the card is the first child.
        slots.itemAt(index).children[0].forceActiveFocus(Qt.TabFocusReason);
    }

    function chooseAtRandom(): void {
        const others = Array.from(maps).filter(map => map !== current && map !== "rectangle");
        chosen(others[Math.floor(Math.random() * others.length)]);
    }

    // The cards take their size from the grid's width, so the grid must not ask a layout for theirs.
    Layout.preferredWidth: 0
    Layout.fillWidth: true
    columns: Math.max(1, Math.floor((width + spacing) / Theme.scaled(118)))
    spacing: Theme.scaled(8)

    Repeater {
        id: slots

        model: grid.maps.length

        Item {
            id: slot

            required property int index
            readonly property bool isNearView: index >= grid.firstInView - grid.spareCards && index < grid.firstInView + grid.countInView + grid.spareCards

            width: grid.cardWidth
            height: grid.cardHeight

            // A Repeater stands in for a Loader, which cannot create a bound component in Qt 6.4.
            Repeater {
                model: slot.isNearView || slot.index === grid.focusIndex || slot.index === grid.currentIndex ? 1 : 0

                Choice {
                    id: card

                    readonly property string map: grid.maps[slot.index] ?? ""
                    readonly property string layout: map === "rectangle" ? grid.rectangle : map

                    width: slot.width
                    height: slot.height
                    // All cards are equally high, so the preview gives way to a name that takes several lines.
                    pictureHeight: Math.max(0, height - wordsHeight)
                    text: MapNames.of(map)
                    note: grid.showsCounts ? qsTr("%n tile(s)", "", Maps.tileCount(layout)) : ""
                    isChosen: map === grid.current
                    // The whole grid is one tab stop. The arrow keys move on from there.
                    activeFocusOnTab: activeFocus || slot.index === grid.currentIndex
                    onClicked: grid.chosen(map)

                    Keys.onLeftPressed: grid.focusOn(slot.index - 1)
                    Keys.onRightPressed: grid.focusOn(slot.index + 1)
                    Keys.onUpPressed: grid.focusOn(slot.index - grid.columns)
                    Keys.onDownPressed: grid.focusOn(Math.min(slots.count - 1, slot.index + grid.columns))

                    MapPreview {
                        anchors.fill: parent
                        layout: card.layout
                    }
                }
            }
        }
    }
}
