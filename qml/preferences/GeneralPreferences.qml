import QtQuick
import Lianliankan

Column {
    spacing: 12

    FormRow {
        label: qsTr("Appearance")

        Segments {
            label: qsTr("Appearance")
            keys: ["system", "light", "dark"]
            names: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
            current: Settings.appearance
            onChosen: key => Settings.set("appearance", key)
        }
    }
    FormRow {
        label: qsTr("Reduce motion")
        note: qsTr("Tiles and the snake jump instead of sliding.")

        Switch {
            text: qsTr("Reduce motion")
            ticked: Settings.reducedMotion
            onClicked: Settings.set("reduced_motion", !ticked)
        }
    }
    FormRow {
        label: qsTr("Link line")
        note: qsTr("How long a match shows its line.")

        Stepper {
            label: qsTr("Link line")
            to: 1000
            step: 25
            value: Settings.linkMs
            display: qsTr("%1 ms").arg(value)
            onMoved: ms => Settings.set("link_ms", ms)
        }
    }
    FormRow {
        label: qsTr("Music")
        note: Sound.ownMusic || qsTr("The built-in tunes")

        Button {
            action: Actions.changeMusic
        }
    }
    FormRow {
        visible: DesktopMenu.canChange
        label: qsTr("In the desktop’s menu")
        note: qsTr("Lists the game among your other applications.")

        Switch {
            text: qsTr("In the desktop’s menu")
            ticked: DesktopMenu.hasGame
            onClicked: ticked ? DesktopMenu.removeGame() : DesktopMenu.addGame()
        }
    }
}
