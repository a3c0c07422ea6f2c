import QtQuick
import Lianliankan

// These two bars show how much of the board the player and the ghost have cleared. The ghost's is the thin one.
Column {
    id: bars

    required property Seat seat
    required property PageLayout layout
    readonly property int pairs: Math.max(1, seat.clock.pairs)

    spacing: Math.round((layout.isWide ? 3 : 1.5) * layout.unit)

    Gauge {
        objectName: "ownBar"
        width: bars.width
        height: Math.round((bars.layout.isWide ? 7 : 4) * bars.layout.unit)
        share: bars.seat.clock.ownPairs / bars.pairs
    }
    Gauge {
        objectName: "ghostBar"
        width: bars.width
        height: Math.round((bars.layout.isWide ? 3 : 2) * bars.layout.unit)
        share: bars.seat.clock.ghostPairs / bars.pairs
        fill: Theme.frost
    }
}
