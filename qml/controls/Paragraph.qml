import QtQuick
import Lianliankan

// A Paragraph is a label that wraps, and that a screen reader finds as an item of its own.
Label {
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    verticalAlignment: Text.AlignTop
    lineHeight: 1.1

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
