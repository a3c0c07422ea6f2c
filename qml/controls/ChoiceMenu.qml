pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This menu has an entry for each of `keys`, and ticks the current one.
Menu {
    id: menu

    property list<string> keys
    property list<string> names: Names.all(keys)
    property string current

    signal chosen(string key)

    Repeater {
        model: menu.keys.length

        MenuEntry {
            required property int index

            text: menu.names[index] ?? ""
            toggles: true
            ticked: menu.keys[index] === menu.current
            onTriggered: menu.chosen(menu.keys[index])
        }
    }
}
