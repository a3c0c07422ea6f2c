import QtQuick
import Lianliankan

// This label is for a place whose width does not follow the text. It has its `size` if its text then fits, is otherwise
// smaller, and wraps if even `minimumPixelSize` is too large. Qt's own fitting always tries several sizes, and loading
// those slows the start.
Label {
    id: label

    property int size: Theme.textSize
    // A label that does not wrap is elided instead, which suits only a name that a player has typed.
    property bool wraps: true
    // `fullWidth` is what the text needs on one line at its `size`, and `leastWidth` about that at the smallest size.
    readonly property int fullWidth: Math.ceil(unfitted.advanceWidth + leftPadding + rightPadding)
    readonly property int leastWidth: Math.min(fullWidth, Math.ceil(1.06 * unfitted.advanceWidth * minimumPixelSize / Math.max(1, size) + leftPadding + rightPadding))
    readonly property bool isTight: width > 0 && fullWidth > Math.ceil(width)
    // Qt would give a text that it both fits and wraps the implicit height of its full size, so it never does both.
    readonly property bool isWrapped: wraps && isTight && smallest.advanceWidth + leftPadding + rightPadding > width

    fontSizeMode: isTight && !isWrapped ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: Math.min(size, Math.max(10, Math.round(0.7 * size)))
    wrapMode: isWrapped ? Text.Wrap : Text.NoWrap
    elide: wraps ? Text.ElideNone : Text.ElideRight
    lineHeightMode: isWrapped ? Text.FixedHeight : Text.ProportionalHeight
    lineHeight: isWrapped ? Math.round(1.12 * minimumPixelSize) : 1
    font.pixelSize: isWrapped ? minimumPixelSize : size

    TextMetrics {
        id: unfitted

        text: label.text
        font.family: Languages.spoken
        font.bold: label.font.bold
        font.pixelSize: label.size
    }
    TextMetrics {
        id: smallest

        text: label.text
        font.family: Languages.spoken
        font.bold: label.font.bold
        font.pixelSize: label.minimumPixelSize
    }
}
