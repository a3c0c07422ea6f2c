pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

Row {
    id: stars

    required property int count
    property int size: 16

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
