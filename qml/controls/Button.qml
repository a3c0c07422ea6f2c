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
    // These widths do not depend on `showsText` or `glyph`, so either can be chosen by them.
    readonly property int widthWithText: Math.max(Theme.scaled(84), caption.fullWidth + 2 * Theme.scaled(14))
    readonly property int widthWithBoth: Math.max(Theme.scaled(84), caption.fullWidth + 2 * Theme.scaled(14) + icon.width + row.spacing)
    readonly property int iconRoom: glyph === "" ? 0 : icon.width + (showsText ? row.spacing : 0)

    horizontalPadding: showsText ? Theme.scaled(14) : 0
    opacity: enabled ? 1 : Theme.dimmed

    contentItem: Item {
        implicitWidth: button.iconRoom + (button.showsText ? caption.fullWidth : 0)

        Row {
            id: row

            x: Math.round((parent.width - width) / 2)
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.scaled(7)

            Icon {
                id: icon

                anchors.verticalCenter: parent.verticalCenter
                visible: button.glyph !== ""
                name: button.glyph
                color: button.ink
            }
            // In a button that is too narrow, the padding gives way before the text does.
            FittedLabel {
                id: caption

                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(fullWidth, button.width - button.iconRoom - 2 * Math.min(button.horizontalPadding, Theme.scaled(5)))
                horizontalAlignment: Text.AlignHCenter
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
