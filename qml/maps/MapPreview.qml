import QtQuick
import Lianliankan

// This preview draws a map, or a rectangle of some size, in miniature.
Rectangle {
    id: preview

    required property string layout
    readonly property string outline: Maps.outline(layout)

    radius: Math.min(Theme.scaled(10), height / 14)
    color: Theme.table

    Image {
        anchors.fill: parent
        anchors.margins: Math.round(preview.height / 16)
        sourceSize: Qt.size(width, height)
        source: preview.outline && width > 0 && height > 0 ? "image://art/map/" + preview.outline : ""
    }
}
