import QtQuick
import Lianliankan

// This bold label has its `size` if its text then fits, and is otherwise smaller. Qt's own fitting always tries several
// sizes, and loading those slows the start.
Label {
    id: label

    required property int size

    fontSizeMode: unfitted.advanceWidth > width && width > 0 ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: Math.round(0.75 * size)
    font.pixelSize: size
    font.bold: true

    TextMetrics {
        id: unfitted

        text: label.text
        font: label.font
    }
}
