import QtQuick

// A ModeGroup is one card of the home page. Each of its modes is a tab of the start card.
QtObject {
    required property string name
    required property string summary
    // `modes` holds the keys of the modes, in the order of their tabs.
    required property list<string> modes
}
