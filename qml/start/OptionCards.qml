pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// These cards offer a few choices side by side, each with a note that says what it means.
RowLayout {
    id: row

    property string label
    property list<string> keys
    property list<string> names: Names.all(keys)
    property list<string> notes
    property string current

    signal chosen(string key)

    function step(by: int): void {
        const next = cards.itemAt(keys.indexOf(current) + by) as Choice;
        next?.forceActiveFocus(Qt.TabFocusReason);
        next?.press();
    }

    spacing: Theme.scaled(6)

    Layout.fillHeight: false
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    Repeater {
        id: cards

        model: row.keys.length

        Choice {
            required property int index

            pictureHeight: 0
            text: row.names[index] ?? ""
            note: row.notes[index] ?? ""
            isChosen: row.keys[index] === row.current
            // The row is one tab stop. The arrow keys move on from there.
            activeFocusOnTab: isChosen || activeFocus
            onClicked: row.chosen(row.keys[index])

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
        }
    }
}
