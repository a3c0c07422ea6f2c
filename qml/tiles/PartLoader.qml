import QtQuick
import Lianliankan

// This Loader makes a part of the tile page that only some games have, so that the others do not wait for it.
Loader {
    required property Seat seat
    required property PageLayout layout
    // `file` holds the part, which is given the seat and the layout, and `properties` besides.
    required property string file
    required property bool isWanted
    property var properties: ({})

    active: isWanted
    visible: isWanted
    Component.onCompleted: setSource(file, Object.assign({
                "seat": seat,
                "layout": layout
            }, properties))
}
