import QtQuick
import Lianliankan

// One seat in a round of Together, with the pairs that it has matched. The card lights up at each of them.
Rectangle {
    id: card

    required property int index
    required property real unit
    readonly property NamedMember member: NamedMember {
        seat: card.index
    }
    readonly property int pairs: member.pairs
    // A tiny card has no room for words, and a low one has room for one line of them.
    readonly property bool isTiny: width < 124 * unit
    readonly property bool hasTwoLines: !isTiny && height >= 44 * unit
    readonly property int pad: Math.round((hasTwoLines ? 6 : 3) * unit)
    //: This player has left the room.
    readonly property string absence: member.isOut ? qsTr("Has left") : member.isAway ? qsTr("Offline") : ""
    property real glow: 0

    radius: Math.min(12, height / 3)
    color: Qt.tint(Theme.glass, Qt.alpha(member.colour, 0.4 * glow))
    border.color: absence ? Theme.glassEdge : member.colour
    border.width: member.isOwn ? 3 : 1
    onPairsChanged: {
        if (pairs > 0 && Theme.motion)
            fading.restart();
    }

    Accessible.role: Accessible.StaticText
    Accessible.name: [member.title, member.markName, member.matched, absence].filter(Boolean).join(", ")

    NumberAnimation {
        id: fading

        target: card
        property: "glow"
        from: 1
        to: 0
        duration: 700
    }
    Portrait {
        id: portrait

        x: card.pad + 1
        anchors.verticalCenter: parent.verticalCenter
        size: Math.max(0, Math.min(46 * card.unit, card.height - 2 * card.pad, card.isTiny ? card.width - 33 * card.unit : 0.29 * card.width))
        opacity: card.absence ? 0.4 : 1
        racer: card.member
    }
    Column {
        x: portrait.x + Math.round(1.12 * portrait.size + 4 * card.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: (count.visible ? count.x : card.width - card.pad) - x
        visible: !card.isTiny

        FittedLabel {
            width: parent.width
            height: Math.min(card.height, isWrapped ? contentHeight : Math.round(20 * card.unit))
            //: A short name for the player who uses the keyboard.
            text: card.member.isAtKeyboard ? qsTr("Keyboard") : card.member.title
            color: card.absence ? Theme.mist : Theme.ivory
            size: Math.round((card.hasTwoLines ? 16 : 14) * card.unit)
            font.bold: true
        }
        FittedLabel {
            width: parent.width
            height: isWrapped ? contentHeight : Math.round(18 * card.unit)
            visible: card.hasTwoLines
            text: card.absence || card.member.matched
            color: card.absence ? Theme.alert : Theme.mist
            size: Math.round(14 * card.unit)
        }
    }
    Label {
        id: count

        x: card.width - width - Math.round((card.isTiny ? 4 : 8) * card.unit)
        height: card.height
        visible: !card.hasTwoLines
        text: card.pairs
        color: card.absence ? Theme.mist : Theme.ivory
        font.pixelSize: Math.round((card.width < 70 * card.unit ? 13 : 16) * card.unit)
        font.bold: true
    }
}
