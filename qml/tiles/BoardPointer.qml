import QtQuick

// This area takes the mouse and fingers on the board. Each press counts at once, even while another finger is down.
MouseArea {
    id: area

    // `tileUnder` is the board's function that returns the tile at a point, or null.
    required property var tileUnder
    property point pressedAt
    // `place` is where the mouse or a finger last was.
    property point place

    // `lightsFace` is set for a right click or a long press, which lights all tiles of one face.
    signal pointed(real x, real y, bool lightsFace)

    function press(x: real, y: real): void {
        place = pressedAt = Qt.point(x, y);
        longPress.restart();
        pointed(x, y, false);
    }

    function forgetPress(): void {
        longPress.stop();
    }

    // The window's filter of double clicks asks this, so that quick clicks on different tiles all count.
    function clickTargetAt(x: real, y: real): int {
        const find = tileUnder;
        return find(x, y)?.index ?? -1;
    }

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    onPressed: mouse => mouse.button === Qt.RightButton ? pointed(mouse.x, mouse.y, true) : press(mouse.x, mouse.y)
    onPositionChanged: mouse => place = Qt.point(mouse.x, mouse.y)
    onReleased: longPress.stop()
    onCanceled: longPress.stop()

    MultiPointTouchArea {
        function clickTargetAt(x: real, y: real): int {
            return area.clickTargetAt(x, y);
        }

        anchors.fill: parent
        mouseEnabled: false
        onPressed: fingers => Array.from(fingers).forEach(finger => area.press(finger.x, finger.y))
        onUpdated: fingers => area.place = Qt.point(fingers[0].x, fingers[0].y)
        onReleased: longPress.stop()
        onCanceled: longPress.stop()
    }

    Timer {
        id: longPress

        interval: 550
        onTriggered: area.pointed(area.pressedAt.x, area.pressedAt.y, true)
    }
}
