import QtQuick
import Lianliankan

// This is Qt's menu in the game's style.
MenuBase {
    id: menu

    delegate: MenuEntry {
    }

    contentItem: MenuList {
        model: menu.contentModel
    }

    background: Sheet {
        radius: 10
    }
}
