pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This control shows a few choices side by side, of which one is chosen. They share any spare width, and wrap if the
// width is too small.
Rectangle {
    id: segments

    property string label
    property list<string> keys
    property list<string> names: Names.all(keys)
    property string current
    readonly property var fullWidths: Array.from(row.children).filter(child => child instanceof Pressable).map(button => button.implicitWidth)
    // The buttons of each line share what that line has to spare.
    readonly property var widths: {
        const lines = [];
        for (const each of fullWidths) {
            const line = lines[lines.length - 1];
            if (line && sumOf(line) + each <= width)
                line.push(each);
            else
                lines.push([each]);
        }
        return [].concat(...lines.map(line => line.map(each => each + Math.floor((width - sumOf(line)) / line.length))));
    }

    signal chosen(string key)

    function sumOf(numbers: var): real {
        return numbers.reduce((sum, each) => sum + each, 0);
    }

    function step(by: int): void {
        const next = buttons.itemAt(keys.indexOf(current) + by) as Pressable;
        next?.forceActiveFocus(Qt.TabFocusReason);
        next?.press();
    }

    implicitWidth: sumOf(fullWidths)
    implicitHeight: Math.max(Theme.target, row.implicitHeight)
    radius: Theme.radius
    color: Theme.field
    border.color: Theme.line

    Layout.fillWidth: true
    Layout.maximumWidth: implicitWidth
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

                implicitWidth: Math.max(Theme.scaled(48), caption.fullWidth + 2 * horizontalPadding)
                width: segments.widths[index] ?? implicitWidth
                height: Theme.target
                horizontalPadding: Theme.scaled(13)
                text: segments.names[index] ?? ""
                toggles: true
                ticked: isChosen
                onClicked: segments.chosen(segments.keys[index])

                Accessible.role: Accessible.RadioButton

                contentItem: FittedLabel {
                    id: caption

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
