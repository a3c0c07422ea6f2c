import QtQuick

// A StoneImage draws a stone, a food or the snake's head in one cell.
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
