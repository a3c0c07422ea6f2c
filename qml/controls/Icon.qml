import QtQuick
import Lianliankan

Image {
    property string name
    property color color: Theme.text
    property int size: 20

    width: size
    height: size
    sourceSize: Qt.size(size, size)
    source: name ? "image://art/icon/" + String(color).slice(1) + "/" + name : ""
}
