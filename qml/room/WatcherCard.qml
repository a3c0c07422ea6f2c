import QtQuick
import QtQuick.Layouts
import Lianliankan

// A watcher has this card in place of the items. It says whom the large board belongs to, and offers a seat.
Rectangle {
    id: card

    required property PageLayout layout
    required property NamedMember followed
    readonly property real unit: layout.unit
    readonly property int padding: layout.isWide ? Math.round(8 * unit) : 1

    objectName: "watcherCard"
    x: layout.items.x
    y: layout.items.y
    width: layout.items.width
    height: layout.isWide ? parts.implicitHeight + 2 * padding : layout.items.height
    radius: layout.isWide ? 12 : Theme.radius + 1
    color: Theme.glass
    border.color: Theme.glassEdge

    GridLayout {
        id: parts

        anchors.verticalCenter: parent.verticalCenter
        x: Math.round(8 * card.unit)
        width: card.width - x - (card.layout.isWide ? x : Math.max(1, (card.height - Theme.target) / 2))
        columns: card.layout.isWide ? 1 : 4
        columnSpacing: Math.round(6 * card.unit)
        rowSpacing: card.layout.gap

        Icon {
            visible: !(card.layout.isWide && card.layout.isLow)
            size: Math.round((card.layout.isWide ? 30 : 20) * card.unit)
            name: "eye"
            color: Theme.gold

            Layout.alignment: Qt.AlignCenter
            Layout.preferredWidth: size
            Layout.preferredHeight: size
        }
        FittedLabel {
            text: {
                if (Room.isTogether)
                    return qsTr("You are watching");
                //: %1 is the name of the player whom you are watching.
                return qsTr("Watching %1").arg(card.followed.name);
            }
            horizontalAlignment: card.layout.isWide ? Text.AlignHCenter : Text.AlignLeft

            color: Theme.ivory
            size: Math.round(14 * card.unit)
            font.bold: true

            Layout.fillWidth: true
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
        Paragraph {
            visible: card.layout.isWide && !Room.isTogether
            text: qsTr("Press a small board to follow that player.")
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 1
            color: Theme.mist
            font.pixelSize: Math.round(12 * card.unit)

            Layout.fillWidth: true
        }
        Paragraph {
            visible: Room.hasSeat
            text: qsTr("You play in the next round.")
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.9
            color: Theme.gain
            font.pixelSize: Math.round(13 * card.unit)

            Layout.fillWidth: card.layout.isWide
            Layout.rightMargin: card.layout.isWide ? 0 : parts.x
        }
        Button {
            visible: !Room.hasSeat
            //: A button with which a watcher becomes a player.
            text: qsTr("Take a Seat")
            glyph: "seat"
            primary: true
            enabled: !Room.isFull
            whyOff: qsTr("Every seat is taken.")
            horizontalPadding: Theme.scaled(8)
            focusPolicy: Qt.TabFocus
            onClicked: Room.sit(true)

            Layout.fillWidth: card.layout.isWide
        }
    }
}
