import QtQuick
import Lianliankan

Sheet {
    width: 300
    height: 84

    Accessible.role: Accessible.ProgressBar
    Accessible.name: caption.text

    Label {
        id: caption

        x: 24
        y: 18
        text: qsTr("Preparing your pictures…")
    }

    Rectangle {
        x: 24
        y: 52
        width: parent.width - 48
        height: 10
        radius: 5
        color: Theme.line

        Rectangle {
            width: Math.max(height, parent.width * Pictures.progress)
            height: parent.height
            radius: parent.radius
            color: Theme.accent
        }
    }
}
