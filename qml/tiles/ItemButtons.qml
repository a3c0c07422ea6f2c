pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This grid has a button for each of the mode's items, or else for Hint and Shuffle. It lies where the PageLayout puts
// it in every mode.
Grid {
    id: grid

    required property Seat seat
    required property PageLayout layout
    readonly property list<string> names: seat.game.props.length > 0 ? seat.game.props : ["hint", "shuffle"]
    readonly property list<int> counts: seat.game.props.length > 0 ? seat.game.propCounts : [seat.game.hints, seat.game.shuffles]
    readonly property bool fitsOneColumn: names.length * (layout.buttonHeight + spacing) - spacing <= layout.items.height + layout.gap

    objectName: "items"
    x: layout.items.x
    y: layout.items.y
    width: layout.items.width
    // A row has room for four buttons at least, so that Hint and Shuffle keep their size from Classic to Rush.
    columns: layout.isWide ? (fitsOneColumn ? 1 : 2) : Math.max(4, names.length)
    spacing: layout.gap

    Highlights {
        seat: grid.seat.index
        onPropEarned: prop => (buttons.itemAt(grid.names.indexOf(prop)) as PropButton).celebrate()
    }

    Repeater {
        id: buttons

        model: grid.names.length

        PropButton {
            required property int index
            readonly property string prop: grid.names[index] ?? "hint"

            objectName: prop + "s"
            width: Math.floor((grid.width + grid.spacing) / grid.columns) - grid.spacing
            height: grid.layout.buttonHeight
            command: Actions.named(prop)
            count: grid.counts[index] ?? 0
            unit: grid.layout.unit
            isOffered: prop === "hint" && grid.seat.game.offersHint
        }
    }
}
