pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This row shows the three stars of a Journey level, of which `count` are filled.
Row {
    id: stars

    required property int count
    property int size: Theme.scaled(16)

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("%n star(s)", "", count)

    Repeater {
        model: 3

        Sprite {
            required property int index

            width: stars.size
            picture: index < stars.count ? "star" : "star-empty"
        }
    }
}
