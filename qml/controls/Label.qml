import QtQuick
import Lianliankan

// All text goes through here, so that a name or a file's name is never taken for markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.family: Languages.spoken
    font.pixelSize: Theme.textSize
    elide: Text.ElideRight
    // Left unset, Qt 6.4 asks the input method, which crashes on a compositor that has no keyboard.
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
}
