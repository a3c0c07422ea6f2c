import QtQuick
import Lianliankan

// A StartFact is a few words about a board, after their icon.
Row {
    property alias glyph: icon.name
    property alias text: words.text

    spacing: Theme.scaled(4)

    Icon {
        id: icon

        size: Theme.scaled(16)
        color: Theme.accent
    }
    Label {
        id: words

        height: Theme.scaled(17)
        color: Theme.muted
        font.pixelSize: Theme.smallSize

        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }
}
