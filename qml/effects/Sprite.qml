import QtQuick

// A Sprite draws resources/pictures/PICTURE.svg as a square.
Image {
    property string picture: "spark"

    height: width
    sourceSize: Qt.size(width, width)
    source: width > 0 ? "image://art/plain/pictures/" + picture + ".svg" : ""
}
