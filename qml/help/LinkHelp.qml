import QtQuick
import Lianliankan

// This help topic explains the basic rule, which says what twins can be matched.
Column {
    id: help

    readonly property int columns: Math.max(1, Math.min(3, Math.floor((width + 12) / 180)))
    readonly property int exampleWidth: (width + 12) / columns - 12

    spacing: 12

    Paragraph {
        width: parent.width
        text: qsTr("Clear the board two tiles at a time. Two equal tiles go when a line with at most two turns joins them. The line crosses only empty cells, and may run around the outside of the board.")
    }

    Grid {
        columns: help.columns
        spacing: 12

        LinkExample {
            width: help.exampleWidth
            faces: [3, 5, 14, 10, 13, 0, 0, 13, 10, 14, 3, 5]
            corners: [[0.3, 1], [2.7, 1]]
            caption: qsTr("Straight")
        }
        LinkExample {
            width: help.exampleWidth
            faces: [13, 0, 0, 10, 3, 5, 0, 14, 14, 10, 13, 3]
            corners: [[0.3, 0], [2, 0], [2, 1.7]]
            caption: qsTr("One turn")
        }
        LinkExample {
            width: help.exampleWidth
            faces: [13, 5, 14, 13, 3, 10, 5, 10, 14, 0, 0, 3]
            corners: [[0, -0.3], [0, -0.66], [3, -0.66], [3, -0.3]]
            caption: qsTr("Two turns")
        }
    }

    Paragraph {
        width: parent.width
        text: qsTr("Every deal and every shuffle can be cleared, though a careless order can still lead to a dead end. Hint shows a pair that leads to a win, and tells you when it knows of none. In Classic, Arcade and Journey, Undo takes back the match and its points, and costs 500 more. Match again within four seconds to build a combo.")
    }
}
