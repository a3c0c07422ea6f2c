pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic lists the rules of the modes that have no topic of their own.
ColumnLayout {
    spacing: Theme.scaled(14)

    Repeater {
        model: Array.from(Modes.all).filter(mode => mode.rules)

        HelpItem {
            id: entry

            required property Mode modelData

            title: modelData.name
            text: modelData.rules

            Sprite {
                width: Theme.scaled(44)
                picture: "mode-" + entry.modelData.key
            }
        }
    }
    HelpItem {
        //: The name of the option to play with no clock.
        title: qsTr("Relaxed")
        text: qsTr("Choose Relaxed as you start Classic, Arcade or Journey, and there is no clock. Such a game earns no time bonus and enters no top ten. In Journey it earns pictures, and up to two stars.")

        Icon {
            size: Theme.scaled(44)
            name: "clock"
            color: Theme.accent
        }
    }
}
