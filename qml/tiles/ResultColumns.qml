import QtQuick
import QtQuick.Layouts
import Lianliankan

// This layout holds the two parts of a card's body. On a low and wide page it widens the card and puts them side by
// side, so that the card need not scroll. Parts of one preferred width share the card equally.
GridLayout {
    id: parts

    required property Panel card
    required property bool hasTwoParts
    property int leastBodyWidth: 0
    readonly property bool isSideBySide: hasTwoParts && card.mostHeight < Theme.scaled(460) && card.mostInnerWidth >= Theme.scaled(540)

    columns: isSideBySide ? 2 : 1
    columnSpacing: Theme.scaled(24)
    rowSpacing: Theme.scaled(10)

    Layout.fillHeight: false

    Binding {
        target: parts.card
        property: "bodyWidth"
        value: Math.max(parts.leastBodyWidth, Theme.scaled(parts.isSideBySide ? 560 : 290))
    }
}
