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

            Image {
                width: 52
                height: 52
                sourceSize: Qt.size(width, height)
                source: "qrc:/pictures/mode-" + entry.modelData.key + ".svg"
            }
        }
    }
}
