import QtQuick
import Lianliankan

// These are a seat's item buttons, in the place that the PageLayout gives them in every mode.
Props {
    required property PageLayout layout
    readonly property bool fitsOneColumn: names.length * (buttonHeight + spacing) - spacing <= layout.items.height + layout.gap

    objectName: "items"
    x: layout.items.x
    y: layout.items.y
    width: layout.items.width
    // A row has room for four buttons at least, so that Hint and Shuffle keep their size from Classic to Rush.
    columns: layout.isWide ? (fitsOneColumn ? 1 : 2) : Math.max(4, names.length)
    spacing: layout.gap
    buttonHeight: layout.buttonHeight
    unit: layout.unit
}
