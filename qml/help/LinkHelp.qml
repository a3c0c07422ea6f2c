pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lianliankan

// This help topic explains the basic rule, which says what twins can be matched.
ColumnLayout {
    id: help

    readonly property int columns: Math.max(1, Math.min(3, Math.floor((width + 12) / Theme.scaled(180))))
    readonly property list<string> markBodies: ["body-selected", "body-hinted", "body-twin"]
    //: This describes a tile.
    readonly property list<string> markNames: [qsTr("Selected"), Actions.hint.text, qsTr("Equal tiles")]
    readonly property list<string> markMeanings: [qsTr("The tile that you picked first."), qsTr("A pair that you can match."), qsTr("Lit by a right click or a long press.")]

    spacing: Theme.scaled(12)

    Paragraph {
        text: qsTr("Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.")

        Layout.fillWidth: true
    }

    GridLayout {
        columns: help.columns
        columnSpacing: 12
        rowSpacing: 12

        LinkExample {
            faces: [3, 5, 14, 10, 13, 0, 0, 13, 10, 14, 3, 5]
            corners: [[0.3, 1], [2.7, 1]]
            //: A line with no turn.
            caption: qsTr("Straight")
        }
        LinkExample {
            faces: [13, 0, 0, 10, 3, 5, 0, 14, 14, 10, 13, 3]
            corners: [[0.3, 0], [2, 0], [2, 1.7]]
            //: A line with one bend.
            caption: qsTr("One turn")
        }
        LinkExample {
            faces: [13, 5, 14, 13, 3, 10, 5, 10, 14, 0, 0, 3]
            corners: [[0, -0.3], [0, -0.66], [3, -0.66], [3, -0.3]]
            //: A line with two bends.
            caption: qsTr("Two turns")
        }
    }

    Paragraph {
        text: qsTr("If no line joins two equal tiles, a dotted line and a cross show what is in the way.")

        Layout.fillWidth: true
    }

    GridLayout {
        columns: help.columns
        columnSpacing: 12
        rowSpacing: 12

        Repeater {
            model: help.markBodies.length

            HelpItem {
                id: entry

                required property int index

                title: help.markNames[index]
                text: help.markMeanings[index]

                TileImage {
                    width: Theme.scaled(40)
                    face: 13
                    body: help.markBodies[entry.index]
                }
            }
        }
    }

    Paragraph {
        text: qsTr("Every new or shuffled board can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Matches count as “in a row” while each comes within four seconds of the last.")

        Layout.fillWidth: true
    }
}
