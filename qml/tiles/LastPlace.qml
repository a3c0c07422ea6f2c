pragma Singleton
import QtQuick

// LastPlace keeps the place that a game has earned in a top ten, for the result card that is made anew after a review.
QtObject {
    // `deal` is that of the game's last board.
    property string deal
    property int place: 0
}
