import QtQuick
import Lianliankan

// A SeatMark is the small picture that stands for a seat in Together, beside its colour.
Sprite {
    required property int mark

    picture: "mark-" + mark
}
