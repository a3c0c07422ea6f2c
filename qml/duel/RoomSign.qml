pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// Shows what friends need to know to join the room.
Rectangle {
    id: sign

    height: parts.height + 20
    radius: 10
    color: Theme.glass

    Flow {
        id: parts

        x: 12
        y: 10
        width: sign.width - 24
        spacing: sign.width < 500 ? 10 : 22

        Stat {
            label: qsTr("Room code")
            value: Duel.code.slice(0, 3) + " " + Duel.code.slice(3)
            color: Theme.gold
            leastWidth: 120
            size: 24
        }
        Repeater {
            model: Array.from(Duel.addresses).slice(0, 3)

            Stat {
                required property string modelData

                label: qsTr("Address")
                value: modelData
                size: Duel.addresses.length > 1 || sign.width < 500 ? 16 : 24
            }
        }
        Paragraph {
            width: parts.width
            text: qsTr("Friends choose Duel, then Join a Room, pick this room or type its address, and enter the code.")
            color: Theme.mist
            font.pixelSize: Theme.smallSize
        }
    }
}
