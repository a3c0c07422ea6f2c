pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic lists the ways in which tiles slide after a match.
ColumnLayout {
    id: help

    readonly property list<string> movements: [qsTr("Nothing moves."), qsTr("Every column falls."), qsTr("Every row packs to the left."), qsTr("The halves part, up and down."), qsTr("The halves part, left and right."), qsTr("Upper and lower halves close in."), qsTr("Left and right halves close in."), qsTr("Upper rows go left, lower rows right."), qsTr("Left columns go down, right ones up."), qsTr("Tiles move out to the corners."), qsTr("Tiles move in to the centre.")]

    spacing: Theme.scaled(12)

    Paragraph {
        text: qsTr("After each match, the other tiles may slide. A sign by the board shows which way.")

        Layout.fillWidth: true
    }

    GridLayout {
        columns: help.width < Theme.scaled(480) ? 1 : 2
        columnSpacing: Theme.scaled(12)
        rowSpacing: Theme.scaled(12)

        Repeater {
            model: Catalogue.shifts

            HelpItem {
                id: entry

                required property int index
                required property string modelData

                title: Names.shift(modelData)
                text: help.movements[index]

                Icon {
                    size: Theme.scaled(36)
                    name: "shift-" + entry.modelData
                    color: Theme.accent
                }
            }
        }
    }
}
