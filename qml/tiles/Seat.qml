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
    // The par takes some milliseconds to find, so it follows `day`, which changes far less often than the game does.
    readonly property string day: game.day
    readonly property int parSeconds: day ? Progress.dailyParSeconds(day) : -1
}
