import QtQuick
import Lianliankan

// This picture is one row of tiles, with a line between the two that are equal.
LinkExample {
    faces: [13, 3, 21, 13]
    corners: [[0, -0.3], [0, -0.66], [3, -0.66], [3, -0.3]]
    pitch: Window.height < 500 ? 36 : 64
}
