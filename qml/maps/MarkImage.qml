import QtQuick
import Lianliankan

// A MarkImage draws one cell of a map from its letter, such as "x" for a tile and "." for a gap. A capital letter is a
// tile to rescue.
PieceImage {
    required property string letter
    readonly property var kinds: {
        "o": BoardModel.Stone,
        "i": BoardModel.Ice,
        "k": BoardModel.Key,
        "l": BoardModel.Lock,
        "v": BoardModel.Veil
    }

    face: 0
    kind: kinds[letter.toLowerCase()] ?? BoardModel.Ordinary
    isToRescue: letter !== letter.toLowerCase()
    visible: letter !== "."
}
