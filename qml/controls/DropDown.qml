import QtQuick
import Lianliankan

// A DropDown is a button that shows the current choice, and opens a menu of all the choices.
Pressable {
    id: button

    property string label
    property alias keys: menu.keys
    property alias names: menu.names
    property alias current: menu.current

    signal chosen(string key)

    text: menu.names[menu.keys.indexOf(menu.current)] ?? ""
    leftPadding: Theme.scaled(12)
    rightPadding: Theme.scaled(34)
    onClicked: {
        menu.returnReason = focusReason;
        menu.open();
    }

    Accessible.role: Accessible.ButtonDropDown
    //: A screen reader says this. %1 is a label such as Score, and %2 its value.
    Accessible.name: qsTr("%1: %2").arg(label).arg(text)

    contentItem: Item {
        implicitWidth: caption.fullWidth

        FittedLabel {
            id: caption

            anchors.fill: parent
            text: button.text
        }
    }

    background: Rectangle {
        implicitWidth: Theme.scaled(190)
        implicitHeight: Theme.target
        radius: Theme.radius
        color: Theme.field
        border.color: button.hovered ? Theme.muted : Theme.line

        Icon {
            x: parent.width - width - Theme.scaled(8)
            anchors.verticalCenter: parent.verticalCenter
            name: "chevron-down"
        }
        FocusRing {
            visible: button.visualFocus
        }
    }

    ChoiceMenu {
        id: menu

        // The button gets this focus reason back when the menu closes, so that it shows its focus ring as before.
        property int returnReason

        y: button.height + 2
        onChosen: key => button.chosen(key)
        onClosed: {
            button.forceActiveFocus();
            button.focusReason = returnReason;
        }
    }
}
