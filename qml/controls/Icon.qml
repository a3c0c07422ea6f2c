import QtQuick
import Lianliankan

// An Icon draws resources/icons/NAME.svg in one colour.
Image {
    property string name
    property color color: Theme.text
    property int size: Theme.scaled(20)

    width: size
    height: size
    sourceSize: Qt.size(size, size)
    // Smoothing would blur an icon that lies between two pixels on OpenGL, so it is on only at a fractional scale,
    // where the icon has to be stretched a little.
    smooth: Screen.devicePixelRatio % 1 !== 0
    source: name ? "image://art/icon/" + String(color).slice(1) + "/" + name : ""
}
