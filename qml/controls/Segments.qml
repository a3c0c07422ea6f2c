pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This control shows a few choices side by side, of which one is chosen. They share any spare width, and wrap if the
// width is too small.
Rectangle {
    id: segments

    property string label
    property list<string> keys
    property list<string> names: Names.all(keys)
    property string current
    readonly property int spareWidthEach: Math.max(0, (width - implicitWidth) / Math.max(1, keys.length))

    signal chosen(string key)

    function step(by: int): void {
        const next = buttons.itemAt(keys.indexOf(current) + by) as Pressable;
        next?.forceActiveFocus(Qt.TabFocusReason);
        next?.press();
    }

    implicitWidth: Array.from(row.children).reduce((sum, button) => sum + button.implicitWidth, 0)
    implicitHeight: Math.max(Theme.target, row.implicitHeight)
    radius: Theme.radius
    color: Theme.field
    border.color: Theme.line

    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    Flow {
        id: row

        width: segments.width

        Repeater {
            id: buttons

            model: segments.keys.length

            Pressable {
                id: button

                required property int index
                readonly property bool isChosen: segments.keys[index] === segments.current

                implicitWidth: Math.max(Theme.scaled(48), Math.ceil(implicitContentWidth) + 2 * horizontalPadding)
                width: implicitWidth + segments.spareWidthEach
                height: Theme.target
                horizontalPadding: Theme.scaled(13)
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
