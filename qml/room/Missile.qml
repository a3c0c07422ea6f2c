import QtQuick
import Lianliankan

// An attack on its way from one seat to another.
Rectangle {
    id: missile

    property point from
    property point to
    property real flown: 1

    function launch(attack: string, start: point, end: point): void {
        glyph.name = Actions.named(attack).glyph;
        from = start;
        to = end;
        flight.restart();
    }

    // The path bows to one side, so that the missile also shows between two seats of one column.
    x: Math.round(from.x + (to.x - from.x) * flown - 2 * width * Math.sin(Math.PI * flown) - width / 2)
    y: Math.round(from.y + (to.y - from.y) * flown - height / 2)
    height: width
    radius: width / 2
    visible: flown < 1
    color: Theme.red
    border.color: Theme.ivory
    border.width: 2

    NumberAnimation {
        id: flight

        target: missile
        property: "flown"
        from: 0
        to: 1
        duration: 650 * Theme.motion
        easing.type: Easing.InOutQuad
    }
    Icon {
        id: glyph

        anchors.centerIn: parent
        size: 0.66 * missile.width
        color: Theme.ivory
    }
}
