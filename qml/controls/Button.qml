import QtQuick
import Lianliankan

// This is the ordinary button, with an icon, a text or both.
Pressable {
    id: button

    // `glyph` is the name of the button's icon.
    property string glyph
    property bool primary: false
    // A button is lit while the setting that it stands for is on.
    property bool lit: false
    property bool showsText: true
    readonly property color ink: primary ? Theme.textOnAccent : Theme.text

    horizontalPadding: showsText ? Theme.scaled(14) : 0
    opacity: enabled ? 1 : Theme.dimmed

    contentItem: Item {
        implicitWidth: row.implicitWidth

        Row {
            id: row

            x: Math.round((parent.width - width) / 2)
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.scaled(7)

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: button.glyph !== ""
                name: button.glyph
                color: button.ink
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                visible: button.showsText
                text: button.text
                color: button.ink
                font.bold: button.primary
            }
        }
    }

    background: Rectangle {
        implicitWidth: button.showsText ? Theme.scaled(84) : Theme.target
        implicitHeight: Theme.target
        radius: Theme.radius
        color: button.primary ? Theme.accent : button.lit ? Theme.lit : Theme.chrome
        border.color: button.primary || button.lit ? Theme.accent : Theme.line

        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            visible: button.enabled && (button.hovered || button.down)
            color: button.down ? "#30000000" : Theme.hover
        }
        FocusRing {
            visible: button.visualFocus
        }
    }
}
