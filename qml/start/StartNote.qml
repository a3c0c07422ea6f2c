import QtQuick
import QtQuick.Layouts
import Lianliankan

// A StartNote is a line of small print among the options of the start card.
Paragraph {
    visible: text !== ""
    color: Theme.muted
    font.pixelSize: Theme.smallSize

    Layout.fillWidth: true
}
