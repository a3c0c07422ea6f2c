import QtQuick
import Lianliankan

// A roller holds one end of the route's scroll, and unrolls more of it when it is pressed.
Pressable {
    id: roller

    required property string glyph
    required property bool hasMore
    readonly property bool takesDoubleClicks: true

    width: Settings.fullScreen ? Theme.target : Theme.scaled(parent.width < Theme.scaled(520) ? 20 : 28)
    height: parent.height
    // The arrow keys move along the road, so the keyboard has no use for the rollers.
    focusPolicy: Qt.NoFocus

    background: Image {
        sourceSize: Qt.size(roller.width, roller.height)
        source: roller.height > 0 ? "image://art/plain/pictures/route-roller.svg" : ""
    }

    Icon {
        anchors.centerIn: parent
        visible: roller.hasMore
        name: roller.glyph
        color: roller.hovered ? Theme.gold : Theme.ivory
    }
}
