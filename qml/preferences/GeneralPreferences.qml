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
            //: %L1 is a percentage, such as 125.
            names: Array.from(keys, percent => qsTr("%L1%").arg(Number(percent)))
            current: String(Settings.textScale)
            onChosen: key => Settings.set("text_scale", Number(key))
        }
    }
    FormRow {
        //: The choice between light and dark colours.
        label: qsTr("Appearance")

        Segments {
            label: qsTr("Appearance")
            keys: ["system", "light", "dark"]
            names: [
                //: The colours are light or dark as the desktop's are.
                qsTr("System"),
                //: A colour scheme.
                qsTr("Light"),
                //: A colour scheme.
                qsTr("Dark")]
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
        //: The line is the one that joins the two tiles of a pair.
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
            names: [
                //: How long the line of a match is shown.
                qsTr("Short"),
                //: How long the line of a match is shown.
                qsTr("Normal"),
                //: How long the line of a match is shown.
                qsTr("Long"),
                //: How long the line of a match is shown.
                qsTr("Longest")]
            current: nearestKey(Settings.linkMs)
            onChosen: key => Settings.set("link_ms", Number(key))
        }
    }
    FormRow {
        //: An open pair is one that can be matched now.
        label: qsTr("Show Open Pairs")
        note: qsTr("Shows how many pairs can be matched now, where no record is at stake.")

        Switch {
            text: qsTr("Show Open Pairs")
            ticked: Settings.showOpenPairs
            onClicked: Settings.set("show_open_pairs", !ticked)
        }
    }
    FormRow {
        //: A ghost is a bar that moves at the pace of an earlier game.
        label: qsTr("Race your ghost")
        note: qsTr("In Free Play and the Daily, a bar keeps the pace of your best time.")

        Switch {
            text: qsTr("Race your ghost")
            ticked: Settings.showGhost
            onClicked: Settings.set("show_ghost", !ticked)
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
        //: A relay is a server that passes messages between players.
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
