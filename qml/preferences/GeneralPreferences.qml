import QtQuick
import QtQuick.Layouts
import Lianliankan

ColumnLayout {
    spacing: Theme.scaled(12)

    // This row comes first, so that it stays in sight when the text grows.
    FormRow {
        label: qsTr("Text Size")

        Segments {
            label: qsTr("Text Size")
            keys: ["100", "125", "150", "200"]
            names: Array.from(keys, percent => percent + "%")
            current: String(Settings.textScale)
            onChosen: key => Settings.set("text_scale", Number(key))
        }
    }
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
        label: qsTr("Line after a match")
        note: qsTr("How long a match shows its line.")

        Segments {
            // `nearestKey` returns the step that is nearest to a stored duration, which may lie between the steps.
            function nearestKey(ms: int): string {
                const distance = key => Math.abs(Number(key) - ms);
                return Array.from(keys).reduce((nearest, key) => distance(key) < distance(nearest) ? key : nearest);
            }

            label: qsTr("Line after a match")
            // The keys are durations in milliseconds.
            keys: ["0", "125", "400", "1000"]
            names: [qsTr("Short"), qsTr("Normal"), qsTr("Long"), qsTr("Longest")]
            current: nearestKey(Settings.linkMs)
            onChosen: key => Settings.set("link_ms", Number(key))
        }
    }
    FormRow {
        label: qsTr("Show Open Pairs")
        note: qsTr("Shows how many pairs can be matched now, where no record is at stake.")

        Switch {
            text: qsTr("Show Open Pairs")
            ticked: Settings.showOpenPairs
            onClicked: Settings.set("show_open_pairs", !ticked)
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
        label: qsTr("Relay for internet rooms")
        note: RoomAccess.relay || qsTr("The public relays")

        Button {
            text: qsTr("Change Relay…")
            glyph: "globe"
            onClicked: Actions.openDialog("room/RelayDialog")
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
