import QtQuick

// Mouse and fingers on the board. Each press counts at once, also while another finger is still down.
MouseArea {
    id: area

    property point pressedAt

    signal pointed(real x, real y, bool lightsFace)

    function press(x: real, y: real): void {
        pressedAt = Qt.point(x, y);
        longPress.restart();
        pointed(x, y, false);
    }

    function forgetPress(): void {
        longPress.stop();
    }

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    onPressed: mouse => mouse.button === Qt.RightButton ? pointed(mouse.x, mouse.y, true) : press(mouse.x, mouse.y)
    onReleased: longPress.stop()
    onCanceled: longPress.stop()

    MultiPointTouchArea {
        anchors.fill: parent
        mouseEnabled: false
        onPressed: fingers => Array.from(fingers).forEach(finger => area.press(finger.x, finger.y))
        onReleased: longPress.stop()
        onCanceled: longPress.stop()
    }

    Timer {
        id: longPress

        interval: 550
        onTriggered: area.pointed(area.pressedAt.x, area.pressedAt.y, true)
    }
}
