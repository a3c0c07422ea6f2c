import QtQuick
import Lianliankan

// All text uses this type, so that a player's name or a file's name is never taken for markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.family: Languages.spoken
    font.pixelSize: Theme.textSize
    elide: Text.ElideRight
    // If the alignment is unset, Qt 6.4 asks the input method, which crashes on a compositor that has no keyboard.
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
}
