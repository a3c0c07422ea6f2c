import QtQuick

// A small square picture.
Image {
    property string picture: "spark"

    height: width
    sourceSize: Qt.size(width, width)
    source: width > 0 ? "qrc:/pictures/" + picture + ".svg" : ""
}
