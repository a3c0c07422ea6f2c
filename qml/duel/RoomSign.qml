pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// Shows what friends need to know to join the room.
Rectangle {
    id: sign

    required property bool isNarrow

    implicitHeight: parts.implicitHeight + 2 * parts.anchors.margins
    radius: 10
    color: Theme.glass

    ColumnLayout {
        id: parts

        anchors.fill: parent
        anchors.margins: 12
        spacing: 8

        Flow {
            spacing: Theme.scaled(sign.isNarrow ? 10 : 22)

            Layout.fillWidth: true

            Stat {
                label: qsTr("Room code")
                value: Duel.code.slice(0, 3) + " " + Duel.code.slice(3)
                color: Theme.gold
                leastWidth: Theme.scaled(120)
                size: Theme.scaled(24)
            }
            Repeater {
                model: Array.from(Duel.addresses).slice(0, 3)

                Stat {
                    required property string modelData

                    label: qsTr("Address")
                    value: modelData
                    size: Theme.scaled(Duel.addresses.length > 1 || sign.isNarrow ? 16 : 24)
                }
            }
        }
        Paragraph {
            text: qsTr("Friends choose Duel, then Join a Room, pick this room or type its address, and enter the code.")
            color: Theme.mist
            font.pixelSize: Theme.smallSize

            Layout.fillWidth: true
        }
    }
}
