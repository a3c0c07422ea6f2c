import QtQuick

// A RoutePanel is one part of the route's painting. It is drawn off the UI thread, and only once it has come near the
// view, so that the card opens at once.
Item {
    id: panel

    required property int index
    required property bool isNear
    // `drawnSize` follows the size a moment late, because a layout goes through several sizes as the card opens.
    property size drawnSize: Qt.size(0, 0)

    onIsNearChanged: delay.restart()
    onHeightChanged: delay.restart()

    Timer {
        id: delay

        interval: 1
        onTriggered: {
            if (panel.isNear)
                panel.drawnSize = Qt.size(panel.width, panel.height);
        }
    }

    Image {
        objectName: "routePanel"
        anchors.fill: parent
        asynchronous: true
        cache: false
        sourceSize: panel.drawnSize
        source: panel.drawnSize.height > 0 ? "image://art/plain/pictures/route-" + (panel.index + 1) + ".svg" : ""
    }
}
