pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This control shows a few choices side by side, of which one is chosen.
Rectangle {
    id: segments

    property string label
    property list<string> keys
    property list<string> names: Names.all(keys)
    property string current

    signal chosen(string key)

    function step(by: int): void {
        const next = buttons.itemAt(keys.indexOf(current) + by) as Pressable;
        next?.forceActiveFocus(Qt.TabFocusReason);
        next?.press();
    }

    implicitWidth: row.implicitWidth
    implicitHeight: Theme.target
    radius: Theme.radius
    color: Theme.field
    border.color: Theme.line

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    Row {
        id: row

        Repeater {
            id: buttons

            model: segments.keys.length

            Pressable {
                id: button

                required property int index
                readonly property bool isChosen: segments.keys[index] === segments.current

                height: segments.height
                horizontalPadding: 13
                text: segments.names[index] ?? ""
                toggles: true
                ticked: isChosen
                onClicked: segments.chosen(segments.keys[index])

                Accessible.role: Accessible.RadioButton

                contentItem: Label {
                    text: button.text
                    color: button.isChosen ? Theme.textOnAccent : Theme.text
                    horizontalAlignment: Text.AlignHCenter
                }

                background: Rectangle {
                    implicitWidth: 48
                    radius: Theme.radius
                    color: button.isChosen ? Theme.accent : button.hovered ? Theme.hover : "transparent"

                    FocusRing {
                        visible: button.visualFocus
                    }
                }
            }
        }
    }
}
