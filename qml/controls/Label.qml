import QtQuick
import Lianliankan

// All text goes through here, so that a name or a file's name is never taken for markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.textSize
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
