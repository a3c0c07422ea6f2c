pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lianliankan

// This map is a painted scroll, along which the Journey's road leads from picture to picture.
Item {
    id: map

    required property RouteLevels levels
    // `level` is the chosen level, whose picture the map keeps in sight.
    required property string level
    readonly property int picture: levels.pictureOf(level)
    // The wheel is left to the card where that has to scroll.
    property bool takesWheel: true

    signal chosen(string level)
    // The map emits `trailEntered` when the keyboard leaves the road for the chosen picture's trail.
    signal trailEntered

    function focusStop(): void {
        (regions.itemAt(picture - 1) as RouteRegion).stop.forceActiveFocus(Qt.TabFocusReason);
    }

    function stepTo(wanted: int): void {
        if (wanted < 1 || wanted > regions.count || wanted === picture)
            return;
        chosen(String(wanted));
        focusStop();
    }

    function limited(place: real): int {
        return Math.max(0, Math.min(view.contentWidth - view.width, place));
    }

    function glideTo(place: real): void {
        view.cancelFlick();
        glide.to = limited(place);
        glide.restart();
    }

    function glideBy(distance: real): void {
        glideTo((glide.running ? glide.to : view.contentX) + distance);
    }

    function centred(): int {
        return limited((picture - 0.5) * geometry.regionWidth - view.width / 2);
    }

    function jumpToChosen(): void {
        glide.stop();
        view.contentX = centred();
    }

    objectName: "route"
    // A stop that is in full sight stays where it is, so that it does not slip from under the pointer.
    onPictureChanged: {
        const left = (picture - 1) * geometry.regionWidth - view.contentX;
        if (view.width > 0 && (glide.running || left < 0 || left + 0.9 * geometry.regionWidth > view.width))
            glideTo(centred());
    }

    Keys.onLeftPressed: stepTo(picture - 1)
    Keys.onRightPressed: stepTo(picture + 1)
    Keys.onDownPressed: trailEntered()
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End;
        if (event.accepted)
            stepTo(event.key === Qt.Key_Home ? 1 : regions.count);
    }
    Accessible.role: Accessible.Grouping
    //: The name of the map of the Journey's levels.
    Accessible.name: qsTr("Route")

    RouteGeometry {
        id: geometry

        // A low map loses some of its sky, so that the stops stay large enough to be read.
        unit: Math.max(view.height / 300, Math.min(view.height / 190, 0.7 * Theme.scale))
    }

    NumberAnimation {
        id: glide

        target: view
        property: "contentX"
        duration: 320 * Theme.motion
        easing.type: Easing.OutCubic
    }

    // The mounting shows as a border above and below the painting.
    Rectangle {
        id: mounting

        anchors.fill: parent
        anchors.leftMargin: earlier.width - 2
        anchors.rightMargin: later.width - 2
        anchors.topMargin: Math.round(map.height / 32)
        anchors.bottomMargin: anchors.topMargin
        color: Theme.table

        Rectangle {
            anchors.fill: view
            anchors.margins: -1
            color: "#DDE2C4"
            border.color: Theme.gold
        }
        Flickable {
            id: view

            objectName: "routeView"
            anchors.fill: parent
            anchors.topMargin: Theme.scaled(4)
            anchors.bottomMargin: overview.height
            contentWidth: geometry.panelCount * geometry.panelWidth
            flickableDirection: Flickable.HorizontalFlick
            boundsBehavior: Flickable.StopAtBounds
            pixelAligned: true
            clip: true
            onWidthChanged: map.jumpToChosen()
            onContentWidthChanged: map.jumpToChosen()
            onMovementStarted: glide.stop()

            T.ScrollBar.horizontal: RouteOverview {
                id: overview

                parent: mounting
                y: mounting.height - height
                width: mounting.width
                levels: map.levels
            }

            Item {
                y: view.height - geometry.height

                Repeater {
                    model: geometry.panelCount

                    RoutePanel {
                        x: index * width
                        width: geometry.panelWidth
                        height: geometry.height
                        isNear: x + width > view.contentX - geometry.regionWidth && x < view.contentX + view.width + geometry.regionWidth
                    }
                }
                Repeater {
                    id: regions

                    model: Progress.journeyLevels

                    RouteRegion {
                        levels: map.levels
                        places: geometry
                        chosenLevel: map.level
                        isNear: (index + 2) * geometry.regionWidth > view.contentX && (index - 1) * geometry.regionWidth < view.contentX + view.width
                        onChosen: level => map.chosen(level)
                    }
                }
            }
        }
        MouseArea {
            anchors.fill: view
            enabled: map.takesWheel
            acceptedButtons: Qt.NoButton
            onWheel: wheel => map.glideBy(-(wheel.angleDelta.x || wheel.angleDelta.y) / 120 * geometry.regionWidth / 2)
        }
    }

    RouteRoller {
        id: earlier

        //: This button scrolls the map toward the first level.
        text: qsTr("Earlier Levels")
        glyph: "back"
        hasMore: view.contentX > 0
        onClicked: map.glideBy(-0.75 * view.width)
    }
    RouteRoller {
        id: later

        anchors.right: parent.right
        //: This button scrolls the map toward the last level.
        text: qsTr("Later Levels")
        glyph: "forward"
        hasMore: view.contentX < view.contentWidth - view.width
        onClicked: map.glideBy(0.75 * view.width)
    }
}
