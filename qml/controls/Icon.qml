import QtQuick
import Lianliankan

Image {
    property string name
    property color color: Theme.text
    property int size: 20

    width: size
    height: size
    sourceSize: Qt.size(size, size)
    // OpenGL would blur an icon that lies between two pixels. At a fractional scale it has to be stretched a little.
    smooth: Screen.devicePixelRatio % 1 !== 0
    source: name ? "image://art/icon/" + String(color).slice(1) + "/" + name : ""
}
