import QtQuick
import Lianliankan

// A Choice is one of several cards to choose from, with a picture above its name.
Pressable {
    id: choice

    property bool isChosen: false
    property alias note: note.text
    default property alias picture: frame.data
    property int pictureHeight: 56

    height: pictureHeight + 36 + (note.visible ? 18 : 0)
    opacity: enabled ? 1 : Theme.dimmed
    toggles: true
    ticked: isChosen

    Accessible.role: Accessible.RadioButton
    Accessible.description: note.text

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
        x: 4
        y: choice.pictureHeight + 6
        width: choice.width - 8
        height: 27
        lineHeight: 0.9
        horizontalAlignment: Text.AlignHCenter
        text: choice.text
        wrapMode: Text.Wrap
        fontSizeMode: Text.Fit
        minimumPixelSize: 9
        font.pixelSize: 13
        font.bold: choice.isChosen
    }
    Label {
        id: note

        y: choice.pictureHeight + 32
        width: choice.width
        height: 18
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        color: Theme.muted
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        font.pixelSize: Theme.smallSize
    }
}
