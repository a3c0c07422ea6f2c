pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This picture has the emblem of a group's first mode, with those of the next two looking out from behind it.
Item {
    id: emblem

    required property list<string> modes
    required property int size
    // `badge` names the icon in the corner, if there is one.
    property string badge

    implicitWidth: size
    implicitHeight: size

    Repeater {
        model: Array.from(emblem.modes).slice(1, 3)

        Sprite {
            required property int index
            required property string modelData

            anchors.bottom: emblem.bottom
            anchors.horizontalCenter: emblem.horizontalCenter
            anchors.horizontalCenterOffset: Math.round((index === 0 ? -0.6 : 0.6) * emblem.size)
            width: Math.round(0.5 * emblem.size)
            picture: "mode-" + modelData
        }
    }

    Sprite {
        width: emblem.size
        picture: "mode-" + emblem.modes[0]
    }

    Rectangle {
        anchors.right: parent.right
        anchors.top: parent.top
        width: Math.max(16, Math.round(0.28 * emblem.size))
        height: width
        radius: width / 2
        visible: emblem.badge !== ""
        color: Theme.accent

        Icon {
            anchors.centerIn: parent
            size: Math.round(0.68 * parent.width)
            name: emblem.badge
            color: Theme.textOnAccent
        }
    }
}
