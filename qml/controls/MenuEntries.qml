import QtQuick

// The entries, separators and submenus of a LazyMenu.
QtObject {
    default property list<QtObject> entries
}
