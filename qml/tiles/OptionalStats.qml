import QtQuick
import Lianliankan

// This column of TileSides holds the Daily's par, and the Stats that a player can switch on.
Column {
    id: stats

    required property Seat seat
    required property PageLayout layout

    spacing: Math.round((layout.isLow ? 4 : 8) * layout.unit)

    Row {
        readonly property int count: Number(stats.seat.parSeconds >= 0) + Number(stats.seat.game.openPairs >= 0)
        readonly property int share: stats.width / Math.max(1, count)

        visible: count > 0

        ParStat {
            width: parent.share
            seconds: stats.seat.parSeconds
            unit: stats.layout.unit
        }
        OpenPairsStat {
            width: parent.share
            game: stats.seat.game
            unit: stats.layout.unit
        }
    }
    LampStat {
        width: stats.width
        game: stats.seat.game
        unit: stats.layout.unit
    }
}
