import QtQuick
import Lianliankan

// Text that stands alone: it wraps, and a screen reader finds it.
Label {
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    verticalAlignment: Text.AlignTop
    lineHeight: 1.1

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
