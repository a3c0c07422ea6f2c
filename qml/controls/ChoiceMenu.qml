pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// A menu of which one entry is ticked.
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
