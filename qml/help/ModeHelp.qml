pragma ComponentBehavior: Bound
import QtQuick
import Lianliankan

// This help topic lists the rules of the modes that have no topic of their own.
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
