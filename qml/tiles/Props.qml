pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This grid has a PropButton for each of the mode's props, or else for Hint and Shuffle.
Grid {
    id: props

    required property Seat seat
    property real unit: Theme.scale
    property int buttonHeight: 60 * unit
    readonly property list<string> names: seat.game.props.length > 0 ? seat.game.props : ["hint", "shuffle"]
    readonly property list<int> counts: seat.game.props.length > 0 ? seat.game.propCounts : [seat.game.hints, seat.game.shuffles]

    spacing: columns > 1 ? 6 : 10

    Highlights {
        seat: props.seat.index
        onPropEarned: prop => (buttons.itemAt(props.names.indexOf(prop)) as PropButton).celebrate()
    }

    Repeater {
        id: buttons

        model: props.names.length

        PropButton {
            required property int index
            readonly property string prop: props.names[index] ?? "hint"

            objectName: prop + "s"
            width: Math.floor((props.width + props.spacing) / props.columns) - props.spacing
            height: props.buttonHeight
            command: Actions.named(prop)
            count: props.counts[index] ?? 0
            unit: props.unit
            isOffered: prop === "hint" && props.seat.game.offersHint
        }
    }
}
