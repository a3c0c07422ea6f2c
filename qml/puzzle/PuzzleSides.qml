import QtQuick
import Lianliankan

// These cards stand beside a puzzle: its grade and sliding on the left, and the rating and the try on the right.
Item {
    id: sides

    required property PuzzleLayout layout
    required property string shift
    readonly property int leftEnd: left.y + left.height
    readonly property int rightEnd: right.y + right.height

    objectName: "sides"

    TryWords {
        id: words
    }

    SideCard {
        id: left

        x: sides.layout.sideMargin
        y: sides.layout.gap
        width: sides.layout.sideWidth
        unit: sides.layout.unit
        isCompact: sides.layout.isLow

        GradeSign {
            anchors.horizontalCenter: parent.horizontalCenter
            unit: left.unit
            size: 22 * unit
            mostWidth: left.inner
        }
        // The sign keeps its room while a puzzle is being made, so that the buttons below stay put.
        ShiftSign {
            width: left.inner
            opacity: sides.shift === "" ? 0 : 1
            shift: sides.shift
            unit: left.unit
        }
    }

    SideCard {
        id: right

        x: sides.layout.width - sides.layout.sideMargin - width
        y: sides.layout.gap
        width: sides.layout.sideWidth
        unit: sides.layout.unit
        isCompact: sides.layout.isLow

        Stat {
            width: right.inner
            //: A label for the number that measures the player's skill at puzzles.
            label: qsTr("Rating")
            value: String(Puzzles.rating)
            suffix: words.change
            unit: right.unit
            size: 24 * unit
        }
        Rectangle {
            width: right.inner
            height: 1
            color: Theme.glassEdge
        }
        Column {
            Paragraph {
                width: right.inner
                horizontalAlignment: Text.AlignHCenter
                text: words.title
                color: words.color
                font.bold: true
            }
            Paragraph {
                width: right.inner
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: words.detail
                color: Theme.mist
                font.pixelSize: Theme.smallSize
            }
        }
    }
}
