import QtQuick
import Lianliankan

// A Seat groups the bridges of one seat of the present game. The player's own seat has index 0.
QtObject {
    id: seat

    property int index: 0
    readonly property TileGame game: TileGame {
        seat: seat.index
    }
    readonly property BoardModel board: BoardModel {
        seat: seat.index
    }
    readonly property Clock clock: Clock {
        seat: seat.index
    }
}
