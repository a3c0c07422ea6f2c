import QtQuick

// A stone or a food, in the middle of its cell.
Image {
    required property point cell
    required property int pitch
    property string picture

    x: cell.x * pitch
    y: cell.y * pitch
    width: pitch
    height: pitch
    sourceSize: Qt.size(pitch, pitch)
    source: picture && pitch > 0 ? "image://art/plain/pictures/" + picture + ".svg" : ""
}
