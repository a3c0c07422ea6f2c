import QtQuick

// A small square picture.
Image {
    property string picture: "spark"

    height: width
    sourceSize: Qt.size(width, width)
    source: width > 0 ? "image://art/plain/pictures/" + picture + ".svg" : ""
}
