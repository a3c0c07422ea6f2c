import QtQuick
import Lianliankan

// A Choice is one of several cards to choose from, with a picture above its name.
Pressable {
    id: choice

    property bool isChosen: false
    property alias note: note.text
    default property alias picture: frame.data
    property int pictureHeight: Theme.scaled(56)
    // `wordsHeight` is the part of the card's height that the picture does not take.
    readonly property real wordsHeight: caption.height + (note.text ? note.height + 2 : 0) + 9

    implicitWidth: Theme.scaled(96)
    implicitHeight: pictureHeight + wordsHeight
    opacity: enabled ? 1 : Theme.dimmed
    toggles: true
    ticked: isChosen

    Accessible.role: Accessible.RadioButton
    Accessible.description: enabled ? note.text : whyOff || note.text

    background: Rectangle {
        radius: Theme.radius
        color: choice.isChosen ? Theme.lit : choice.hovered ? Theme.hover : "transparent"
        border.color: choice.isChosen ? Theme.accent : Theme.line
        border.width: choice.isChosen ? 2 : 1

        FocusRing {
            visible: choice.visualFocus
        }
    }

    Item {
        id: frame

        x: 6
        y: 6
        width: choice.width - 12
        height: choice.pictureHeight
    }
    Label {
        id: caption

        x: 4
        y: choice.pictureHeight + 6
        width: choice.width - 8
        height: Math.max(Theme.scaled(27), contentHeight + 2)
        lineHeight: 0.9
        horizontalAlignment: Text.AlignHCenter
        text: choice.text
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        font.pixelSize: Theme.scaled(13)
        font.bold: choice.isChosen
    }
    Label {
        id: note

        x: 4
        y: caption.y + caption.height
        width: caption.width
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        wrapMode: Text.Wrap
        font.pixelSize: Theme.smallSize
    }
}
