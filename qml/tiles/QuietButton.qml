import QtQuick
import Lianliankan

// This button has no frame, for what a card offers besides its main choices.
Button {
    id: button

    horizontalPadding: Theme.scaled(8)

    background: Rectangle {
        implicitHeight: Theme.target
        radius: Theme.radius
        color: button.down ? "#30000000" : button.hovered ? Theme.hover : "transparent"

        FocusRing {
            visible: button.visualFocus
        }
    }
}
