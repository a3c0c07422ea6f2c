pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

Column {
    id: help

    spacing: 14

    Repeater {
        model: Array.from(Modes.all).filter(mode => mode.rules)

        HelpItem {
            id: entry

            required property Mode modelData

            width: help.width
            indent: 64
            title: modelData.name
            text: modelData.rules

            Sprite {
                width: 52
                picture: "mode-" + entry.modelData.key
            }
        }
    }
}
