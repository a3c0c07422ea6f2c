import QtQuick
import Lianliankan

// This button names a language and switches to it. It has a tick while it is the player's setting.
Pressable {
    id: choice

    // `tag` is a locale, or "system".
    property string tag

    implicitHeight: Math.max(Theme.target, implicitContentHeight + Theme.scaled(8))
    leftPadding: Theme.scaled(30)
    rightPadding: Theme.scaled(6)
    toggles: true
    ticked: tag === Languages.chosen
    // All the languages are one tab stop. The arrow keys move on from there.
    activeFocusOnTab: ticked || activeFocus
    onClicked: Settings.set("language", tag)

    Accessible.role: Accessible.RadioButton

    contentItem: Label {
        text: choice.text
        wrapMode: Text.Wrap
        elide: Text.ElideNone
        // The font of the language in use might give another language's characters the wrong forms.
        font.family: choice.tag === "system" || choice.tag === Languages.spoken ? Languages.spoken : Application.font.family
    }

    background: Rectangle {
        radius: Theme.radius
        color: choice.ticked ? Theme.lit : choice.hovered ? Theme.hover : "transparent"
        border.color: choice.ticked ? Theme.accent : Theme.line
        border.width: choice.ticked ? 2 : 1

        FocusRing {
            visible: choice.visualFocus
        }
    }

    Icon {
        x: Theme.scaled(8)
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.scaled(16)
        name: choice.ticked ? "check" : ""
        color: Theme.text
    }
}
