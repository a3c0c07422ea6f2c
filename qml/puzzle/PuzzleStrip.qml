import QtQuick
import Lianliankan

// This strip above a puzzle holds its grade, its sliding and the rating, on a page that is too narrow for PuzzleSides.
Rectangle {
    id: strip

    required property PuzzleLayout layout
    required property string shift
    readonly property int inset: Math.round(12 * layout.unit)

    objectName: "strip"
    x: layout.strip.x
    y: layout.strip.y
    width: layout.strip.width
    height: layout.strip.height
    radius: 12
    color: Theme.glass
    border.color: Theme.glassEdge

    TryWords {
        id: words
    }

    GradeSign {
        id: grade

        x: strip.inset
        anchors.verticalCenter: parent.verticalCenter
        mostWidth: Math.round(0.33 * strip.width)
        unit: strip.layout.unit
    }
    ShiftSign {
        anchors.left: grade.right
        anchors.right: rating.left
        anchors.leftMargin: 2 * strip.inset
        anchors.rightMargin: strip.inset
        anchors.verticalCenter: parent.verticalCenter
        visible: strip.shift !== ""
        shift: strip.shift
        unit: strip.layout.unit
    }
    Stat {
        id: rating

        x: strip.width - width - strip.inset
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(fullWidth, strip.width - grade.width - Math.round(28 * unit) - 5 * strip.inset)
        leastWidth: Math.round(100 * unit)
        //: %1 names the present try at a puzzle, such as "First try" or "Practice". The rating is shown below.
        label: qsTr("Rating · %1").arg(words.title)
        value: String(Puzzles.rating)
        suffix: words.change
        color: words.color
        unit: strip.layout.unit
    }
}
