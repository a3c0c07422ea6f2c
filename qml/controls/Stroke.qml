import QtQuick

// A Stroke is a straight line with round ends. It is made of a rectangle, so it looks the same on every renderer.
Rectangle {
    required property point from
    required property point to
    required property real thickness
    readonly property bool isVertical: from.x === to.x
    readonly property bool isHorizontal: from.y === to.y
    readonly property real length: Math.hypot(to.x - from.x, to.y - from.y) + thickness

    x: (from.x + to.x - width) / 2
    y: (from.y + to.y - height) / 2
    width: isVertical ? thickness : length
    height: isVertical ? length : thickness
    radius: thickness / 2
    rotation: isVertical || isHorizontal ? 0 : Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
}
