import QtQuick

// RouteGeometry says where the road and the trails lie in resources/pictures/route-N.svg. Those five panels join into
// one painting, in which each picture has a region of the same width.
QtObject {
    // `unit` is the number of pixels for one unit of the painting.
    required property real unit
    readonly property int panelCount: 5
    readonly property int panelWidth: Math.round(720 * unit)
    readonly property int height: Math.round(300 * unit)
    readonly property real regionWidth: panelWidth / 3

    // `onRoad` returns a point of the road. A whole `place` is the stop of that picture.
    function onRoad(place: real): point {
        return Qt.point((place - 1) * regionWidth + 62 * unit, (211 + 39 * Math.cos(Math.PI * place)) * unit);
    }

    // `onTrail` returns the point at a share, from 0 to 1, of a picture's trail. The trails lead down and up by turns.
    function onTrail(picture: int, share: real): point {
        const along = Math.pow(share, 0.88);
        const curve = (start, bend, end) => unit * ((1 - along) * (1 - along) * start + 2 * along * (1 - along) * bend + along * along * end);
        const stop = onRoad(picture);
        if (picture % 2)
            return Qt.point(stop.x + curve(-22, 14, 132), stop.y + curve(64, 114, 104));
        return Qt.point(stop.x + curve(-14, 12, 128), stop.y - curve(62, 116, 112));
    }
}
