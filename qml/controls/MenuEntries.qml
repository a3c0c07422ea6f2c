import QtQuick

// MenuEntries holds the entries, separators and submenus of a LazyMenu.
QtObject {
    default property list<QtObject> entries
}
